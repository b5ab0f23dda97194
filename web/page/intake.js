// The ways to a puzzle besides typing: pasting, dropping, opening a file, and making one.

import { find, onClick } from "./dom.js";
import { fields } from "./form.js";
import { emptied, focusGrid } from "./grid.js";
import { Lane } from "./lane.js";
import { showNotices } from "./notices.js";

const lane = new Lane(find("#intake-work", HTMLElement));
const picker = find("#file", HTMLInputElement);
const text = find("#text", HTMLTextAreaElement);
const board = find("#board", HTMLSelectElement);
const level = find("#level", HTMLSelectElement);
/** @type {(reading: Reading, file?: Blob) => void} */
let deliver = () => {};

/** @param {typeof deliver} receiver */
export function onPuzzle(receiver) {
  deliver = receiver;
}

/** @param {Promise<Outcome<Reading>>} work @param {Blob} [file] */
async function take(work, file) {
  const outcome = await work;
  if ("value" in outcome) deliver(outcome.value, file);
  if (!("fault" in outcome)) return;
  showNotices(outcome.fault);
  find("#notices", HTMLElement).scrollIntoView({ block: "nearest" });
}

export function takeExample() {
  take(lane.run("example"));
}

/** Only the first file is read, and a note says so. @param {FileList} files */
function takeFiles([file, another]) {
  const work = lane.run("read", file, file.name);
  if (another) work.then((outcome) => "value" in outcome && outcome.value.notes.push("several-puzzles"));
  take(work, file);
}

/** @param {string} content */
function takeText(content) {
  // An address of this page, on whatever host, holds choices too.
  const shared = /^https?:\/\/[^\s#]*(#(?:\S*&)?(?:lang=\S*&puzzle|puzzle=\S*&lang)=\S*)$/.exec(content.trim());
  if (shared) location.hash = shared[1];
  else take(lane.run("read", new Blob([content]), ""));
}

/** @param {Fields} grid */
function takeEmpty(grid) {
  lane.cancel();
  deliver({ fields: grid, notes: [], remarks: "" });
  focusGrid();
}

/** The fields of an empty grid of the chosen size. Only a 9x9 has windows. @returns {Fields} */
function newBoard() {
  const { diagonal = "", windoku = "" } = fields();
  const [rows, columns] = board.value.split("x").map(Number);
  const puzzle = ".".repeat((rows * columns) ** 2);
  return { puzzle, progress: "", regions: "", boxes: board.value, diagonal, windoku: rows === 3 ? windoku : "" };
}

/** Text that is meant for a field of text, or for one cell, is left to the browser.
 * @param {Event} event @param {DataTransfer | null} transfer
 */
function takeTransfer(event, transfer) {
  const content = transfer?.getData("text/plain") ?? "";
  const isForAField = event.target instanceof Element && event.target.matches("#text, [name=steps]");
  const isForACell = event.type === "paste" && content.trim().length <= 2;
  if (transfer?.files.length && !(content && event.type === "paste")) takeFiles(transfer.files);
  else if (isForAField || isForACell) return;
  else takeText(content);
  event.preventDefault();
}

document.addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
document.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.preventDefault());
// The player's frame would take a file for itself, so it lets the pointer through during a drag.
document.addEventListener("dragenter", () => (find("#player", HTMLElement).inert = true));
document.addEventListener("pointermove", () => (find("#player", HTMLElement).inert = false));
text.addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) takeText(text.value);
});
picker.addEventListener("change", () => {
  if (picker.files?.length) takeFiles(picker.files);
  // The same file may be chosen again.
  picker.value = "";
});
board.addEventListener("change", () => {
  // Every 4x4 is easy.
  level.disabled = board.value === "2x2";
  if (level.disabled) level.selectedIndex = 0;
});
onClick("#open", () => picker.click());
onClick("#read", () => takeText(text.value));
onClick("#clear", () => takeEmpty(emptied()));
onClick("#blank", () => takeEmpty(newBoard()));
onClick("#generate", () => {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  take(lane.run("generate", newBoard(), Number(level.value), seed));
});
