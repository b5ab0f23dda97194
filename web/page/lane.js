// One worker, which does one task at a time and shows its progress.

/** Quicker work shows no bar, which would only flicker. */
const PATIENCE_MILLISECONDS = 250;

/** Compiled once for all workers. Streaming would need the host to know the file's media type. */
const compiled = fetch("engine_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((outcome: Outcome<any>) => void) | undefined} Set while a task runs. */
  #finish;
  #panel;
  #bar;

  /** @param {HTMLElement} [panel] Holds a progress bar and a button that cancels. */
  constructor(panel = document.createElement("div")) {
    this.#panel = panel;
    this.#bar = panel.querySelector("progress");
    panel.querySelector("button")?.addEventListener("click", () => this.cancel());
  }

  /** The engine never yields, so the only way to stop it is to end its worker. */
  cancel() {
    if (!this.#finish) return;
    this.#dismiss();
    this.#finish({ cancelled: true });
  }

  /** Any task that is still running is cancelled.
   * @template {keyof Tasks} Task
   * @param {Task} task
   * @param {Parameters<Tasks[Task]>} values
   * @returns {Promise<Outcome<Awaited<ReturnType<Tasks[Task]>>>>}
   */
  run(task, ...values) {
    this.cancel();
    const worker = (this.#worker ??= this.#hire());
    const timer = setTimeout(() => (this.#panel.hidden = false), PATIENCE_MILLISECONDS);
    this.#bar?.removeAttribute("value");
    compiled.then(
      (module) => worker.postMessage({ module, task, values }),
      (error) => this.#hear(worker, { fault: { kind: "failed", message: String(error) } }),
    );
    return new Promise((resolve) => {
      this.#finish = (outcome) => {
        clearTimeout(timer);
        this.#panel.hidden = true;
        this.#finish = undefined;
        resolve(outcome);
      };
    });
  }

  #hire() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    worker.onerror = ({ message = "worker.js did not load" }) => this.#hear(worker, { fault: { kind: "failed", message } });
    return worker;
  }

  #dismiss() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Worker} worker @param {News<unknown>} news */
  #hear(worker, news) {
    if (worker !== this.#worker) return;
    if ("share" in news) return this.#bar?.setAttribute("value", String(news.share));
    // After a crash, the engine's memory cannot be trusted.
    if ("fault" in news && news.fault.kind === "failed") this.#dismiss();
    this.#finish?.(news);
  }
}
