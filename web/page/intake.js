// The ways to a puzzle besides typing: pasting, dropping, opening a file, making one, and starting afresh.

import { PUZZLE } from "./address.js";
import { Board, emptyPuzzle } from "./board.js";
import { enable, find, findAll, onClick } from "./dom.js";
import { focusGrid, markCells, moveCursor } from "./grid.js";
import { Lane } from "./lane.js";
import { showMessages, withRetry } from "./notices.js";
import { keepPhoto } from "./photo.js";
import { withTickedRules } from "./rules.js";
import { fields, keyOf, moveOn, onChange, randomSeed, screen } from "./state.js";

const reader = new Lane(find("#intake-work", HTMLElement), find("#open", HTMLElement));
const maker = new Lane(find("#new-work", HTMLElement), find("#generate", HTMLElement));
const aboveTheGrid = find("#intake-notices", HTMLElement);
const picker = find("#file", HTMLInputElement);
const text = find("#text", HTMLTextAreaElement);
const NO_PUZZLE = Object.fromEntries([...PUZZLE, "photo"].map((name) => [name, ""]));
/** For a picture, the page has sentences that speak of taking another. @type {Record<string, string | undefined>} */
const OF_A_PICTURE = { "fault-no-puzzle": "fault-no-grid", "fault-unreadable": "fault-cut-off" };

/** What was said of the last reading. It holds as long as the givens or the photo are the same. */
let ofReading = { key: "", notes: /** @type {Message[]} */ ([]) };
/** The newest wish for a puzzle, which overtakes all others. */
let latest = {};

function readingKey() {
  return keyOf(fields().photo ? ["photo"] : ["puzzle"]);
}

function draw() {
  const notes = ofReading.key === readingKey() ? ofReading.notes : [];
  showMessages("reading", aboveTheGrid, notes);
  markCells("reading", notes.flatMap(({ cells = [] }) => cells), "doubt");
  enable(find("#clear-own", HTMLElement), Boolean(fields().progress));
  find("#grid-help", HTMLElement).hidden = Boolean(fields().photo);
}

/** @param {Fields} puzzle @param {Message[]} notes */
function deliver(puzzle, notes = []) {
  latest = {};
  reader.cancel();
  maker.cancel();
  showMessages("intake", aboveTheGrid, []);
  moveOn({ ...NO_PUZZLE, ...puzzle });
  ofReading = { key: readingKey(), notes };
  draw();
}

/** The puzzle's givens are in, so what is typed next for a hint is the visitor's own. @param {Fields} puzzle */
function modeFor(puzzle) {
  const { mode, job } = fields();
  if (mode === "own") return mode;
  return !puzzle.unchecked && (job === "hint" || puzzle.progress) ? "own" : "givens";
}

/**
 * @param {() => Promise<Outcome<Reading>>} start
 * @param {HTMLElement} place For an error.
 * @param {File} [file]
 */
async function take(start, place, file) {
  const wish = (latest = {});
  showMessages("intake", place, []);
  const outcome = await start();
  const photo = "value" in outcome && outcome.value.isAPicture && file ? await keepPhoto(file) : "";
  if (wish !== latest) return;
  if ("value" in outcome) {
    const { fields: puzzle, notes } = outcome.value;
    deliver({ ...puzzle, photo, mode: modeFor(puzzle) }, notes);
    if (photo) aboveTheGrid.scrollIntoView();
    else for (const next of findAll("#show, #board").reverse()) next.scrollIntoView({ block: "nearest" });
  } else if ("fault" in outcome) {
    const word = (file?.type.startsWith("image/") && OF_A_PICTURE[outcome.fault.word]) || outcome.fault.word;
    showMessages("intake", place, [withRetry({ ...outcome.fault, word, cells: [] }, () => take(start, place, file))]);
    place.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Blob} content @param {string} name @param {Message[]} notes @returns {Promise<Outcome<Reading>>} */
async function read(content, name, notes = []) {
  const bytes = await content.arrayBuffer().catch(() => undefined);
  if (!bytes) return { fault: { word: "fault-no-puzzle" } };
  const outcome = await reader.run("read", new Uint8Array(bytes), name);
  if (!("value" in outcome)) return outcome;
  const { value } = outcome;
  return { value: { ...value, fields: withTickedRules(value.fields), notes: [...value.notes, ...notes] } };
}

/** A puzzle that is brought to a screen with no grid asks for a hint, or to be printed. */
function showTheGrid() {
  if (screen() === "print-new") moveOn({ source: "own", layout: "1" });
  else if (["home", "learn"].includes(screen())) moveOn({ job: "hint" });
}

/** Only the first file is read, and a note says so. @param {FileList} files */
function takeFiles([file, another]) {
  showTheGrid();
  take(() => read(file, file.name, another ? [{ word: "note-several-puzzles" }] : []), aboveTheGrid, file);
}

/** @param {string} content @param {HTMLElement} place */
function takeText(content, place) {
  // An address of this page, on whatever host, holds choices too.
  const shared = /^https?:\/\/[^\s#]*(#(?=\S*\blang=)(?=\S*\b(?:puzzle|job)=)\S*)$/.exec(content.trim());
  if (shared) return void (location.hash = shared[1]);
  showTheGrid();
  take(() => read(new Blob([content]), ""), place);
}

/** @param {Fields} board */
function takeEmpty(board) {
  deliver({ ...board, mode: "givens" });
  moveCursor(0);
  focusGrid();
}

/** Text that is meant for a field is left to the browser. @param {Event} event @param {DataTransfer | null} transfer */
function takeTransfer(event, transfer) {
  const content = transfer?.getData("text/plain") ?? "";
  const isForAField = event.target instanceof Element && event.target.matches("textarea, input:not([type])");
  if (transfer?.files.length && !(content && event.type === "paste")) {
    takeFiles(transfer.files);
  } else if (event.target === text) {
    // Joined to the last one, it would make a collection, of which the old puzzle is the first.
    text.value = content;
    takeText(content, find("#text-notices", HTMLElement));
  } else if (isForAField || !content.trim()) {
    return;
  } else {
    takeText(content, aboveTheGrid);
  }
  event.preventDefault();
}

/** The player's frame is a document of its own. @param {Document} page */
export function takeTransfersIn(page) {
  page.addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
  page.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  page.addEventListener("dragover", (event) => event.preventDefault());
}

takeTransfersIn(document);
picker.addEventListener("change", () => {
  if (picker.files?.length) takeFiles(picker.files);
  // The same file may be chosen again.
  picker.value = "";
});
onClick("#open", () => picker.click());
onClick("#example", () => take(() => reader.run("example"), aboveTheGrid));
onClick("#read", () => takeText(text.value, find("#text-notices", HTMLElement)));
onClick("#clear-own", () => moveOn({ progress: "" }));
onClick("#clear", () => {
  const { size } = new Board(fields());
  // A 5x5 or a 7x7 is nothing without its regions.
  takeEmpty([5, 7].includes(size) ? {} : { puzzle: emptyPuzzle(size), boxes: fields().boxes ?? "" });
});
onClick("#blank", () => {
  const { board: boxes = "" } = fields();
  const [rows, columns] = boxes.split("x").map(Number);
  const size = rows * columns;
  if (size >= 4 && size <= 16) takeEmpty(withTickedRules({ puzzle: emptyPuzzle(size), boxes }));
});
onClick("#generate", () => {
  const grade = fields().grade === "mixed" ? "any" : fields().grade;
  take(() => maker.run("generate", { ...fields(), grade, seed: randomSeed() }), find("#new-notices", HTMLElement));
});
onChange(draw);
