// Runs the engine, away from the page's thread.

import start, * as engine from "./engine.js";

const QUIET_MILLISECONDS = 50;
let lastReport = 0;
/** @type {Message[]} Those of the last file. */
let notes = [];

/** @param {number} done @param {number} total */
function reportProgress(done, total) {
  if (performance.now() - lastReport < QUIET_MILLISECONDS) return;
  lastReport = performance.now();
  postMessage({ share: done / total });
}

/** @param {string} json */
function reportNotes(json) {
  notes = JSON.parse(json);
}

// The engine calls these by their global names.
Object.assign(globalThis, { reportProgress, reportNotes });

/** @type {Tasks} */
const tasks = {
  example: () => JSON.parse(engine.example()),
  read: (content, name) => JSON.parse(engine.read(content, name)),
  generate: (request) => JSON.parse(engine.generate(JSON.stringify(request))),
  techniques: (language) => JSON.parse(engine.techniques(language)),
  describe: (request) => JSON.parse(engine.describe(JSON.stringify(request))),
  check(request) {
    engine.check(JSON.stringify(request));
    return null;
  },
  render(request) {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (engine.render(JSON.stringify(request)));
    return { file: new Blob([bytes]), notes };
  },
};

addEventListener("message", async ({ data: { module, fonts, task, values } }) => {
  try {
    await start({ module_or_path: module });
    if (fonts.length) engine.supplyFonts(new Uint8Array(fonts[0]), new Uint8Array(fonts[1]));
    postMessage({ value: Reflect.apply(Reflect.get(tasks, task), null, values) });
  } catch (error) {
    // The engine throws its own faults as JSON. Anything else is the browser's, such as a lack of memory.
    postMessage({ fault: typeof error === "string" ? JSON.parse(error) : { word: "fault-failed", detail: String(error) } });
  }
});
