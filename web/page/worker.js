// Runs the engine, away from the page's thread.

import start, * as engine from "./engine.js";

const QUIET_MILLISECONDS = 50;
let lastReport = 0;

/** The engine calls this by its global name. @param {number} done @param {number} total */
function reportProgress(done, total) {
  if (performance.now() - lastReport < QUIET_MILLISECONDS) return;
  lastReport = performance.now();
  postMessage({ share: done / total });
}
Object.assign(globalThis, { reportProgress });

/** @type {Tasks} */
const tasks = {
  example: () => JSON.parse(engine.example()),
  read: async (file, name) => JSON.parse(engine.read(new Uint8Array(await file.arrayBuffer()), name)),
  generate: (request, level, seed) => JSON.parse(engine.generate(JSON.stringify(request), level, seed)),
  describe: (request) => JSON.parse(engine.describe(JSON.stringify(request))),
  render: (request) => new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (engine.render(JSON.stringify(request)))]),
};

addEventListener("message", async ({ data: { module, task, values } }) => {
  try {
    await start({ module_or_path: module });
    postMessage({ value: await Reflect.apply(Reflect.get(tasks, task), null, values) });
  } catch (error) {
    // The engine throws its own faults as JSON. Anything else is the browser's, such as a lack of memory.
    postMessage({ fault: typeof error === "string" ? JSON.parse(error) : { kind: "failed", message: String(error) } });
  }
});
