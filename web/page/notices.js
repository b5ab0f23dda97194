// What the page says about the puzzle, under the grid and at its cells.

import { find, make } from "./dom.js";
import { markCells } from "./grid.js";
import { say } from "./words.js";

/** @typedef {{word: string, detail: string, cells: Place[], mark: "wrong" | "doubt"}} Notice */

/** @type {Notice[]} They stay until the next puzzle. */
let ofReading = [];

/** @param {Fault} fault @returns {Notice} */
export function noticeOf({ kind, message, cells = [] }) {
  // Every puzzle has several solutions until it is typed in whole.
  return { word: `fault-${kind}`, detail: message, cells, mark: kind === "several-solutions" ? "doubt" : "wrong" };
}

/** A sentence in the page's language, and under it the command's own English. @param {Notice} notice */
export function noticeElement({ word, detail, mark }) {
  const element = make("div", { className: `notice ${mark}` });
  element.append(say(make("p", {}), word));
  if (detail) element.append(make("p", { lang: "en", textContent: detail }));
  return element;
}

/** Shows the notes of the last reading, and any fault in place of an earlier one. @param {Fault} [fault] */
export function showNotices(fault) {
  const notices = fault ? [noticeOf(fault), ...ofReading] : ofReading;
  const [area, elements] = [find("#notices", HTMLElement), notices.map(noticeElement)];
  // A screen reader would say the same words again.
  if (area.textContent !== elements.map((element) => element.textContent).join("")) area.replaceChildren(...elements);
  markCells(notices[0]?.cells ?? [], notices[0]?.mark ?? "doubt");
}

/** @param {string[]} notes @param {string} remarks @param {Place[]} cells */
export function keepNotes(notes, remarks = "", cells = []) {
  ofReading = notes.map((note, index) => ({ word: `note-${note}`, detail: index ? "" : remarks, cells, mark: "doubt" }));
}
