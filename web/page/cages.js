// Drawing a killer's cages: picking cells, and giving them a total.

import { Board } from "./board.js";
import { cage, cluesField, cluesOf, includes, isACage } from "./clues.js";
import { enable, find, onClick } from "./dom.js";
import { focusGrid, grid, indexOfCell, markCells } from "./grid.js";
import { showMessages } from "./notices.js";
import { change, fields, onChange, puzzleKey } from "./state.js";

const total = find("#total", HTMLInputElement);
/** @type {Place[]} */
let picked = [];
/** @type {Clue | undefined} The cage that is being changed. */
let opened;
/** The puzzle in which the cells were picked. */
let pickedIn = "";

/** What the totals come to, and what they must. @param {Fields} all */
function sums(all) {
  const { size } = new Board(all);
  const sum = cluesOf(all).filter(isACage).reduce((sum, { numbers }) => sum + (Number(numbers[0]) || 0), 0);
  return { sum, wanted: (size * size * (size + 1)) / 2 };
}

/** What is wrong with the cages, as far as it shows without solving. @param {Fields} all @returns {Message | undefined} */
export function faultOfCages(all) {
  const cages = cluesOf(all).filter(isACage);
  const lacking = cages.filter(({ numbers }) => numbers[0] === "?").map(({ cells }) => cells[0]);
  if (lacking.length) return { word: "note-total-missing", cells: lacking };
  const values = sums(all);
  const isCovered = cages.flatMap(({ cells }) => cells).length === new Board(all).givens.length;
  return isCovered && values.sum !== values.wanted ? { word: "fault-totals", values } : undefined;
}

/** @param {Message} [fault] */
function draw(fault) {
  const isOn = fields().mode === "cages";
  find("#cage-tools", HTMLElement).hidden = !isOn;
  enable(find("#set-cage", HTMLElement), picked.length > 0);
  enable(find("#remove-cage", HTMLElement), opened !== undefined);
  markCells("cages", picked, "picked");
  showMessages("cages", find("#cage-notices", HTMLElement), isOn ? [fault ?? { word: "note-totals", values: sums(fields()) }] : []);
}

function putDown() {
  picked = [];
  opened = undefined;
  total.value = "";
}

/** The first cell opens its cage, if it has one. @param {Place} place */
function pick(place) {
  const its = cluesOf(fields()).find((clue) => isACage(clue) && includes(clue.cells, place));
  pickedIn = puzzleKey();
  if (!picked.length && its) {
    opened = its;
    picked = its.cells;
    total.value = its.numbers[0].replace("?", "");
  } else if (includes(picked, place)) {
    picked = picked.filter((cell) => !includes([place], cell));
  } else {
    picked = [...picked, place].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  }
  if (!picked.length) putDown();
  // The next digit that is typed replaces the total.
  total.dataset.isFresh = "1";
  draw();
}

/** The other clues, less the picked cells. */
function otherClues() {
  const shrunk = (/** @type {Clue} */ clue) => cage(clue.numbers[0], clue.cells.filter((cell) => !includes(picked, cell)));
  const others = cluesOf(fields()).filter(({ line }) => line !== opened?.line);
  return others.flatMap((clue) => (isACage(clue) ? [shrunk(clue)].filter(isACage) : [clue]));
}

function setCage() {
  const board = new Board(fields());
  const least = (picked.length * (picked.length + 1)) / 2;
  const most = picked.length * (board.size + 1) - least;
  const value = Number(total.value.normalize("NFKC"));
  if (!picked.length) return;
  if (picked.length > board.size) return draw({ word: "fault-cage-size", count: board.size });
  if (!Number.isInteger(value) || value < least || value > most) {
    total.focus();
    return draw({ word: "fault-total", values: { least, most } });
  }
  const { puzzle } = board.fieldsWith(0, board.givens[0], false);
  change({ puzzle, clues: cluesField([...otherClues(), cage(String(value), picked)]) });
  putDown();
  draw();
  focusGrid();
}

function removeCage() {
  change({ clues: cluesField(cluesOf(fields()).filter(({ line }) => line !== opened?.line)) });
  focusGrid();
}

/** With the keyboard, Space picks a cell, digits go to the total, and Enter sets the cage. @param {KeyboardEvent} event */
function pressKey(event) {
  const key = event.key.normalize("NFKC");
  if (fields().mode !== "cages" || event.ctrlKey || event.metaKey || !picked.length) return;
  if (/^\d$/.test(key)) total.value = (total.dataset.isFresh ? "" : total.value) + key;
  else if (key === "Backspace") total.value = total.value.slice(0, -1);
  else if (key === "Enter") setCage();
  else if (key === "Escape") putDown();
  else return;
  delete total.dataset.isFresh;
  event.preventDefault();
  if (key === "Escape") draw();
}

grid.addEventListener("click", ({ target }) => {
  if (fields().mode === "cages" && indexOfCell(target) >= 0) pick(new Board(fields()).placeOf(indexOfCell(target)));
});
grid.addEventListener("keydown", pressKey);
total.addEventListener("focus", () => total.select());
total.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // The focus goes to a cell, which Enter would then press.
  event.preventDefault();
  setCage();
});
onClick("#set-cage", setCage);
onClick("#remove-cage", removeCage);
onChange(() => {
  if (fields().mode !== "cages" || pickedIn !== puzzleKey()) putDown();
  draw();
});
