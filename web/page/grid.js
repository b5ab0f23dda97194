// The grid that is typed into. It shows the form's `puzzle` and `progress`, and writes them back.

import { find } from "./dom.js";
import { fields, setFields } from "./form.js";
import { word } from "./words.js";

/** The rows and columns of a box, for each size. @type {Record<number, string>} */
const USUAL_BOXES = { 4: "2x2", 6: "2x3", 8: "2x4", 9: "3x3", 12: "3x4", 16: "4x4" };
const BLANK = ".";

const grid = find("#grid", HTMLElement);
const typesOwn = find("#own", HTMLInputElement);
/** @type {HTMLInputElement[]} */
let cells = [];
let size = 9;
/** Whether the digits go from 1 to 12 or 16, and so take two keys. */
let isWide = false;
/** What a cell may hold. */
let symbol = /./;

/** @param {string} line */
function symbolsOf(line) {
  return line.includes(",") ? line.split(",") : [...line];
}

/** On a small board, a 0 is a blank too. @param {string | undefined} text */
function shown(text = BLANK) {
  return text === BLANK || (text === "0" && size <= 9) ? "" : text;
}

/** Whether the next digits that are typed are the user's own, and not givens. @param {boolean} areOwn */
export function expectOwnDigits(areOwn) {
  typesOwn.checked = areOwn;
}

/** Draws the form's puzzle. One that fits no board leaves the grid empty, and the engine says why. */
export function drawGrid() {
  const { puzzle = "", progress = "", regions, boxes, diagonal, windoku } = fields();
  const side = Math.sqrt(symbolsOf(puzzle).length);
  const fits = Number.isInteger(side) && side >= 4 && side <= 16;
  const [givens, position] = [puzzle, progress].map((line) => (fits ? symbolsOf(line) : []));
  size = fits ? side : 9;
  isWide = size > 9 && puzzle.includes(",");
  if (isWide) symbol = /^1[0-6]$|^[1-9]$/;
  else if (size > 9 || /[A-P]/.test(puzzle)) symbol = /^[0-9A-P]$/;
  else symbol = new RegExp(`^[1-${size}]$`);

  const [boxRows, boxColumns] = (boxes ?? USUAL_BOXES[size] ?? "").split("x").map(Number);
  const areaOf = (/** @type {number} */ row, /** @type {number} */ column) =>
    regions?.[row * size + column] ?? `${Math.floor(row / boxRows)} ${Math.floor(column / boxColumns)}`;
  cells = Array.from({ length: size * size }, (_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    const value = shown(givens[index]) || shown(position[index]);
    const cell = document.createElement("input");
    Object.assign(cell, { value, tabIndex: index ? -1 : 0, inputMode: size > 9 && !isWide ? "text" : "numeric" });
    const isOnADiagonal = row === column || row + column === size - 1;
    const isInAWindow = row % 4 > 0 && column % 4 > 0;
    cell.classList.toggle("own", value !== shown(givens[index]));
    cell.classList.toggle("extra", Boolean((diagonal && isOnADiagonal) || (windoku && isInAWindow)));
    cell.classList.toggle("right-edge", column === size - 1 || areaOf(row, column) !== areaOf(row, column + 1));
    cell.classList.toggle("bottom-edge", row === size - 1 || areaOf(row, column) !== areaOf(row + 1, column));
    cell.dataset.kept = value;
    return cell;
  });
  grid.style.setProperty("--size", String(size));
  grid.classList.toggle("wide", isWide);
  grid.replaceChildren(...cells);
  describeCells();
}

/** Names each cell, and locks the givens while the user types digits of their own. */
export function describeCells() {
  cells.forEach((cell, index) => {
    const [row, column] = [Math.floor(index / size) + 1, (index % size) + 1].map(String);
    const [name, isOwn] = [word("cell").replace("{row}", row).replace("{column}", column), cell.matches(".own")];
    cell.setAttribute("aria-label", isOwn ? `${name} ${word("cell-own")}` : name);
    cell.readOnly = typesOwn.checked && cell.value !== "" && !isOwn;
  });
}

/** Marks these cells, and no others. @param {Place[]} places @param {"wrong" | "doubt"} mark */
export function markCells(places, mark) {
  const named = places.map(([row, column]) => (row - 1) * size + column - 1);
  cells.forEach((cell, index) => {
    cell.dataset.mark = named.includes(index) ? mark : "";
    cell.setAttribute("aria-invalid", String(named.includes(index)));
  });
}

export function focusGrid() {
  cells.find((cell) => cell.tabIndex === 0)?.focus();
}

/** The fields of the same board without the user's own digits if those are being entered, and else without any.
 * @returns {Fields}
 */
export function emptied() {
  if (typesOwn.checked && fields().progress) return { progress: "" };
  return { puzzle: cells.map(() => BLANK).join(isWide ? "," : ""), progress: "" };
}

function writeFields() {
  const line = (/** @type {string[]} */ values) => values.map((value) => value || BLANK).join(isWide ? "," : "");
  const puzzle = line(cells.map((cell) => (cell.matches(".own") ? "" : cell.value)));
  const position = line(cells.map((cell) => cell.value));
  setFields({ puzzle, progress: position === puzzle ? "" : position });
}

/** Phones report no keys, so this goes by what the key did to the cell. @param {InputEvent} event */
function acceptInput({ target: cell, data }) {
  if (!(cell instanceof HTMLInputElement)) return;
  // Chinese keyboards give full-width digits.
  const [key, kept] = [(data ?? "").normalize("NFKC").toUpperCase().slice(-1), cell.dataset.kept ?? ""];
  const digit = [...(isWide && key ? [kept + key] : []), key].find((text) => symbol.test(text));
  if (!digit && key && !" .,-0".includes(key)) {
    cell.value = kept;
    return;
  }
  cell.value = cell.dataset.kept = digit ?? "";
  cell.classList.toggle("own", typesOwn.checked && digit !== undefined);
  writeFields();
  describeCells();
  // A whole puzzle is typed in one go, with a space for each blank.
  if (key && !typesOwn.checked && !isWide) cells[cells.indexOf(cell) + 1]?.focus();
  else cell.select();
}

/** @param {KeyboardEvent} event */
function moveByKey(event) {
  const index = cells.findIndex((cell) => cell === event.target);
  const column = index % size;
  /** @type {Record<string, number | undefined>} */
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Home: -column, End: size - 1 - column };
  const move = event.key === "Backspace" && cells[index].value === "" ? -1 : moves[event.key];
  if (move === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  cells[index + move]?.focus();
}

grid.addEventListener("input", (event) => event instanceof InputEvent && acceptInput(event));
grid.addEventListener("keydown", moveByKey);
grid.addEventListener("click", ({ target }) => target instanceof HTMLInputElement && target.select());
// The whole grid is one stop for the tab key.
grid.addEventListener("focusin", ({ target }) => {
  for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  if (target instanceof HTMLInputElement) target.select();
});
typesOwn.addEventListener("change", describeCells);
