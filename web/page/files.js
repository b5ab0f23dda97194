// The page's own larger files, each fetched once and only when it is needed.

export const ENGINE = "engine_bg.wasm";
/** It reads pictures and workbooks too. */
export const FILE_ENGINE = "file_engine.wasm";
export const CHINESE_FONTS = ["NotoSansCJKsc-Regular.otf", "NotoSansCJKsc-Bold.otf"];

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** A failure is forgotten, since the network may be back for the next try.
 * @template T
 * @param {string} name @param {() => Promise<T>} load @returns {Promise<T>}
 */
function once(name, load) {
  const known = loaded.get(name) ?? load();
  loaded.set(name, known);
  known.catch(() => loaded.delete(name));
  return known;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const bytes = await response.arrayBuffer();
  keepOffline([name]);
  return bytes;
}

/** @param {string} name */
export function fetchFile(name) {
  return once(name, () => download(name));
}

/** Streaming would need the host to know the file's media type. @param {string} name */
export function compiled(name) {
  return once(name, async () => WebAssembly.compile(await download(name)));
}

/** On a first visit, a file may have come before the service worker. @param {string[]} names */
export function keepOffline(names) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ keep: names }));
}
