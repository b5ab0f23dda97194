// One worker, which does one task at a time and shows its progress.

/** Quicker work shows no bar, which would only flicker. */
const PATIENCE_MILLISECONDS = 250;

const ENGINE = "engine_bg.wasm";
/** It reads pictures and workbooks too, and is fetched only when a file comes. */
const FILE_ENGINE = "file_engine.wasm";

/** @type {Map<string, Promise<WebAssembly.Module>>} Each is compiled once for all workers. */
const modules = new Map();

/** Streaming would need the host to know the file's media type. @param {string} engine */
function compiled(engine) {
  let module = modules.get(engine);
  if (!module) {
    module = fetch(engine)
      .then((response) => response.arrayBuffer())
      .then((bytes) => WebAssembly.compile(bytes));
    modules.set(engine, module);
    // The network may be back for the next try.
    module.catch(() => modules.delete(engine));
  }
  return module;
}
compiled(ENGINE);

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** The one that the worker runs. */
  #engine = ENGINE;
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
    if (task === "read" && values[0] instanceof File && this.#engine !== FILE_ENGINE) {
      this.#dismiss();
      this.#engine = FILE_ENGINE;
    }
    const worker = (this.#worker ??= this.#hire());
    const timer = setTimeout(() => (this.#panel.hidden = false), PATIENCE_MILLISECONDS);
    this.#bar?.removeAttribute("value");
    compiled(this.#engine).then(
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
    this.#engine = ENGINE;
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
