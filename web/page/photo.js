// The picture that a puzzle was read from. A small copy stays with the browser's tab, for a reload and for Back.

import { find, make, onClick } from "./dom.js";
import { fields, onChange } from "./state.js";

const LONGEST_SIDE = 1200;
const PREFIX = "sudoku-render photo ";

const photo = find("#photo", HTMLImageElement);
const zoom = find("#zoom", HTMLButtonElement);
/** By their names. @type {Map<string, string>} */
const copies = new Map();
/** @type {string | undefined} */
let shown;

/** A tab has room for a few only, and in a private window maybe for none. @param {string} name @param {string} copy */
function store(name, copy) {
  try {
    const older = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX)).sort();
    for (const key of older.slice(0, -3)) sessionStorage.removeItem(key);
    sessionStorage.setItem(PREFIX + name, copy);
  } catch {
    // It is still shown until the page is left.
  }
}

/** @param {string} name */
function stored(name) {
  try {
    return copies.get(name) ?? sessionStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Returns the value for the field `photo`, which is empty if the browser cannot show the file. @param {Blob} file */
export async function keepPhoto(file) {
  const image = make("img", { src: URL.createObjectURL(file) });
  const isShown = await image.decode().then(() => true, () => false);
  URL.revokeObjectURL(image.src);
  if (!isShown) return "";
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = make("canvas", { width: image.naturalWidth * scale, height: image.naturalHeight * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const name = String(Date.now());
  // JPEG would make a clear ground black.
  const copy = canvas.toDataURL(file.type === "image/jpeg" ? "image/jpeg" : "image/png");
  copies.set(name, copy);
  store(name, copy);
  return name;
}

onClick("#zoom", () => {
  const frame = find("#photo-frame", HTMLElement);
  zoom.setAttribute("aria-pressed", String(zoom.getAttribute("aria-pressed") !== "true"));
  frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
});
onChange(() => {
  if (shown === fields().photo) return;
  shown = fields().photo;
  const copy = shown && stored(shown);
  find("#photo-frame", HTMLElement).hidden = !copy;
  document.body.classList.toggle("with-photo", Boolean(copy));
  zoom.setAttribute("aria-pressed", "false");
  if (copy) photo.src = copy;
});
