// The grid on show: its digits, its marks and its cursor.

import { Board } from "./board.js";
import { drawClues } from "./clue-marks.js";
import { cluesOf, includes, isACage } from "./clues.js";
import { find, make } from "./dom.js";
import { fields, onChange } from "./state.js";
import { cellName, word } from "./words.js";

export const grid = find("#grid", HTMLElement);
/** @type {HTMLButtonElement[]} */
let cells = [];
let cursor = 0;
/** The cells that each part of the page marks. @type {Map<string, {places: Place[], mark: string}>} */
const marks = new Map();

/** The index of the cell that keys go to. */
export function currentCell() {
  return cursor;
}

/** The index of a cell's element, or -1. @param {EventTarget | null} target */
export function indexOfCell(target) {
  return cells.findIndex((cell) => cell === target);
}

/** The whole grid is one stop for the tab key. @param {number} index */
export function moveCursor(index) {
  if (!cells[index]) return;
  cursor = index;
  cells.forEach((cell, at) => (cell.tabIndex = at === cursor ? 0 : -1));
  if (grid.contains(document.activeElement)) cells[cursor].focus();
}

export function focusGrid() {
  cells[cursor].focus();
}

/** @param {string} marker @param {Place[]} places @param {"wrong" | "doubt" | "picked"} mark */
export function markCells(marker, places, mark) {
  marks.set(marker, { places, mark });
  draw();
}

function draw() {
  const board = new Board(fields());
  const clues = cluesOf(fields());
  if (cells.length !== board.givens.length) {
    cells = board.givens.map(() => make("button", { type: "button" }));
    grid.replaceChildren(...cells);
    find("#board", HTMLElement).style.setProperty("--size", String(board.size));
    moveCursor(0);
  }
  cells.forEach((cell, index) => {
    const place = board.placeOf(index);
    const [row, column] = place;
    const digit = board.givens[index] || board.own[index];
    const mark = [...marks.values()].findLast(({ places }) => includes(places, place))?.mark ?? "";
    const total = clues.find((clue) => isACage(clue) && includes(clue.cells, place))?.numbers[0];
    cell.textContent = digit;
    cell.dataset.mark = mark;
    cell.classList.toggle("own", board.own[index] !== "");
    cell.classList.toggle("extra", board.isInAnExtraHouse(place));
    cell.classList.toggle("right-edge", board.areaOf(place) !== board.areaOf([row, column + 1]));
    cell.classList.toggle("bottom-edge", board.areaOf(place) !== board.areaOf([row + 1, column]));
    const spoken = [digit, board.own[index] && word("cell-own"), cellName(place)];
    spoken.push(total ? word("cell-caged", { total }) : "", mark && word(`mark-${mark}`));
    cell.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
  });
  drawClues(find("#clue-marks", SVGSVGElement), clues, board.size);
}

// Firefox tells of no focus while its window has none.
for (const type of ["focusin", "keydown", "click"]) grid.addEventListener(type, ({ target }) => moveCursor(indexOfCell(target)));
// Safari gives a button no focus when it is clicked.
grid.addEventListener("click", ({ target }) => cells[indexOfCell(target)]?.focus());
onChange(draw);
