// Draws cages and other clues over the grid. Lengths are in cells.

import { includes } from "./clues.js";

const INSET = 0.09;
const LINES = ["thermometer", "arrow", "whisper", "renban", "palindrome", "between", "little killer"];

/** @param {string} tag @param {string} kind @param {Record<string, string | number>} attributes */
function shape(tag, kind, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: kind, ...attributes })) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** @param {Place[]} cells */
function middleOf(cells) {
  const mean = (/** @type {0 | 1} */ axis) => cells.reduce((sum, cell) => sum + cell[axis] - 0.5, 0) / cells.length;
  return { x: mean(1), y: mean(0) };
}

/** A path just inside the cells' outline. @param {Place[]} cells */
function borderOf(cells) {
  let path = "";
  for (const [row, column] of cells) {
    const has = (/** @type {number} */ down, /** @type {number} */ right) => includes(cells, [row + down, column + right]);
    for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]].filter(([down, right]) => !has(down, right))) {
      /** It ends at an outer corner, at the next cell's piece, or at an inner corner. @param {number} way */
      const end = (way) => {
        const goesOn = has(way * right, way * down);
        const reach = goesOn ? (has(way * right + down, way * down + right) ? 0.5 + INSET : 0.5) : 0.5 - INSET;
        const x = column - 0.5 + right * (0.5 - INSET) + way * down * reach;
        return `${x} ${row - 0.5 + down * (0.5 - INSET) + way * right * reach}`;
      };
      path += `M${end(-1)}L${end(1)}`;
    }
  }
  return path;
}

/** @param {Clue} clue */
function shapesOf({ kind, numbers, cells }) {
  const middle = middleOf(cells);
  const [row, column] = cells[0];
  const label = shape("text", "total", { x: column - 0.94, y: row - 0.72 }, numbers.join(" "));
  /** @param {string} style @param {number} r @param {Place[]} around */
  const circle = (style, r, around) => shape("circle", style, { cx: middleOf(around).x, cy: middleOf(around).y, r });
  if (kind === "cage") return [shape("path", "cage", { d: borderOf(cells) }), label];
  if (LINES.includes(kind)) {
    const points = cells.map((cell) => `${cell[1] - 0.5},${cell[0] - 0.5}`).join(" ");
    const ends = { thermometer: [cells[0]], arrow: [cells[0]], between: [cells[0], cells[cells.length - 1]] }[kind] ?? [];
    const style = `line ${kind.replace(" ", "-")}`;
    return [shape("polyline", style, { points }), ...ends.map((end) => circle(style, 0.36, [end])), label];
  }
  if (kind === "odd") return [circle("shade", 0.38, cells)];
  if (kind === "even") return [shape("rect", "shade", { x: middle.x - 0.36, y: middle.y - 0.36, width: 0.72, height: 0.72 })];
  const text = kind === "xv" ? (numbers[0] === "5" ? "V" : "X") : numbers.join("");
  const dot = circle(kind === "black dot" ? "dot black" : "dot", kind === "quadruple" ? 0.3 : text ? 0.17 : 0.12, cells);
  return [dot, shape("text", kind === "black dot" ? "sign black" : "sign", middle, text)];
}

/** @param {SVGElement} layer @param {Clue[]} clues @param {number} size */
export function drawClues(layer, clues, size) {
  layer.setAttribute("viewBox", `0 0 ${size} ${size}`);
  layer.replaceChildren(...clues.filter(({ cells }) => cells.length).flatMap(shapesOf));
}
