// Digits into the grid, from the keyboard and from the keys on the page.

import { Board } from "./board.js";
import { find, make } from "./dom.js";
import { currentCell, grid, markCells, moveCursor } from "./grid.js";
import { showMessages } from "./notices.js";
import { change, fields, onChange, puzzleKey } from "./state.js";
import { word } from "./words.js";

/** A digit that follows a 1 within this time makes a number of both. */
const SAME_NUMBER_MILLISECONDS = 1500;
const BLANK_KEYS = [" ", ".", ",", "-", "0"];

const keypad = find("#keypad", HTMLElement);
/** The last 1 that was typed. */
let lastOne = { index: -1, time: 0 };

/** A note holds until the puzzle or the mode changes. */
let toldAt = "";

/** The cells that a picture left in doubt, each with whether it was written by hand. @param {Fields} all */
export function cellsInDoubt({ unchecked = "" }) {
  const named = [...unchecked.matchAll(/r(\d+)c(\d+)(w?)/g)];
  return named.map(([name, row, column, w]) => ({ name, place: /** @type {Place} */ ([+row, +column]), isWritten: w !== "" }));
}

/** @param {Message[]} messages */
function tell(messages) {
  toldAt = puzzleKey() + fields().mode;
  showMessages("typing", find("#puzzle-notices", HTMLElement), messages);
}

/** Puts a digit, or nothing, into the current cell. @param {string} digit */
function put(digit) {
  const all = fields();
  const board = new Board(all);
  const index = currentCell();
  const doubt = cellsInDoubt(all).find(({ place }) => board.indexOf(place) === index);
  let isOwn = all.mode === "own";
  // A correction of a picture is of the same hand as what it corrects.
  if (all.unchecked && (board.givens[index] || board.own[index])) isOwn = !board.givens[index];
  else if (doubt) isOwn = doubt.isWritten;
  if (isOwn && board.givens[index]) return tell([{ word: "note-given" }]);
  const unchecked = all.unchecked?.split(" ").filter((name) => name !== doubt?.name).join(" ");
  change({ ...board.fieldsWith(index, digit, isOwn), unchecked });
}

/** A whole puzzle is typed in one go, row by row. @param {string} digit */
function putAndGoOn(digit) {
  const { mode, unchecked } = fields();
  put(digit);
  if (mode === "givens" && !unchecked) moveCursor(currentCell() + 1);
}

/** Says whether the key means anything to the board. @param {string} key */
function typeSymbol(key) {
  const { alphabet, joint } = new Board(fields());
  const followsAOne = lastOne.index === currentCell() && performance.now() - lastOne.time < SAME_NUMBER_MILLISECONDS;
  lastOne = { index: -1, time: 0 };
  if (followsAOne && alphabet.includes(`1${key}`)) {
    put(`1${key}`);
  } else if (alphabet.includes(key) && joint) {
    // Where numbers take two keys, the cursor cannot know when to go on.
    put(key);
    if (key === "1") lastOne = { index: currentCell(), time: performance.now() };
  } else if (alphabet.includes(key) || BLANK_KEYS.includes(key)) {
    const digit = alphabet.includes(key) ? key : "";
    if (joint) put(digit);
    else putAndGoOn(digit);
  } else {
    return false;
  }
  return true;
}

/** In an empty cell it takes back the digit before, as in any text. */
function backspace() {
  const board = new Board(fields());
  const isEmpty = !board.givens[currentCell()] && !board.own[currentCell()];
  if (isEmpty && fields().mode === "givens" && !fields().unchecked) moveCursor(currentCell() - 1);
  put("");
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { size } = new Board(fields());
  const column = currentCell() % size;
  /** @type {Record<string, number | undefined>} */
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Home: -column, End: size - 1 - column };
  const move = moves[event.key];
  if (move !== undefined) moveCursor(currentCell() + move);
  else if (fields().mode === "cages") return;
  else if (event.key === "Backspace") backspace();
  else if (event.key === "Delete") put("");
  // Chinese keyboards give full-width digits.
  else if (!typeSymbol(event.key.normalize("NFKC").toUpperCase())) return;
  event.preventDefault();
}

function draw() {
  const { alphabet } = new Board(fields());
  const symbols = [...alphabet, ""];
  keypad.hidden = fields().mode === "cages";
  if (keypad.dataset.symbols !== symbols.join()) {
    keypad.dataset.symbols = symbols.join();
    const key = (/** @type {string} */ symbol) => make("button", { type: "button", value: symbol, textContent: symbol || "□" });
    keypad.replaceChildren(...symbols.map(key));
  }
  keypad.lastElementChild?.setAttribute("aria-label", word("key-blank"));
  markCells("picture", cellsInDoubt(fields()).map(({ place }) => place), "doubt");
  if (toldAt !== puzzleKey() + fields().mode) tell([]);
}

grid.addEventListener("keydown", pressKey);
// Firefox would press the cell when Space comes up.
grid.addEventListener("keyup", (event) => event.key === " " && fields().mode !== "cages" && event.preventDefault());
grid.addEventListener("focusin", () => (lastOne = { index: -1, time: 0 }));
keypad.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && putAndGoOn(target.value));
onChange(draw);
