// One worker, which does one task at a time and shows its progress.

import { CHINESE_FONTS, ENGINE, FILE_ENGINE, compiled, fetchFile } from "./files.js";

/** Quicker work shows no bar, which would only flicker. */
const PATIENCE_MILLISECONDS = 250;
/** How PNG, JPEG, WebP, GIF and the two kinds of workbook start. */
const BINARY_STARTS = ["\x89PNG", "\xff\xd8\xff", "RIFF", "GIF8", "PK", "\xd0\xcf"];

/** @param {string} task @param {unknown} content */
function engineFor(task, content) {
  if (task !== "read" || !(content instanceof Uint8Array)) return ENGINE;
  const start = String.fromCharCode(...content.slice(0, 4));
  return BINARY_STARTS.some((known) => start.startsWith(known)) ? FILE_ENGINE : ENGINE;
}

/** @param {string} task @param {any} request */
function fontsFor(task, request) {
  const isNeeded = task === "render" && (request.lang?.startsWith("zh") || /[^ -\u024f]/.test(request.title ?? ""));
  return Promise.all(isNeeded ? CHINESE_FONTS.map(fetchFile) : []);
}

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** The one that the worker runs. */
  #engine = ENGINE;
  /** @type {((outcome: Outcome<any>) => void) | undefined} Set while a task runs. */
  #finish;
  #panel;
  #bar;

  /**
   * @param {HTMLElement} [panel] Holds a progress bar and a button that cancels.
   * @param {HTMLElement} [starter] Gets the focus when that button goes.
   */
  constructor(panel = document.createElement("div"), starter = undefined) {
    this.#panel = panel;
    this.#bar = panel.querySelector("progress");
    panel.querySelector("button")?.addEventListener("click", () => {
      this.cancel();
      starter?.focus();
    });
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
   * @returns {Promise<Outcome<ReturnType<Tasks[Task]>>>}
   */
  run(task, ...values) {
    this.cancel();
    const [first] = /** @type {unknown[]} */ (values);
    if (engineFor(task, first) === FILE_ENGINE && this.#engine !== FILE_ENGINE) {
      this.#dismiss();
      this.#engine = FILE_ENGINE;
    }
    const worker = (this.#worker ??= this.#hire());
    const timer = setTimeout(() => (this.#panel.hidden = false), PATIENCE_MILLISECONDS);
    this.#bar?.removeAttribute("value");
    Promise.all([compiled(this.#engine), fontsFor(task, first)]).then(
      ([module, fonts]) => worker.postMessage({ module, fonts, task, values }),
      (error) => {
        // A file that arrived and does not compile is not the network's fault.
        const word = error instanceof WebAssembly.CompileError ? "fault-old-browser" : "fault-not-loaded";
        this.#hear(worker, { fault: { word, detail: String(error) } });
      },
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
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear(worker, { fault: { word: "fault-not-loaded", detail: event.message ?? "" } });
    };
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
    if ("fault" in news && ["fault-failed", "fault-not-loaded"].includes(news.fault.word)) this.#dismiss();
    this.#finish?.(news);
  }
}
