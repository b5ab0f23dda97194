// The fields of a puzzle as cells, and back.

/** The rows and columns of a box, for each size. @type {Record<number, string>} */
const USUAL_BOXES = { 4: "2x2", 6: "2x3", 8: "2x4", 9: "3x3", 12: "3x4", 16: "4x4" };
const BLANK = ".";

/** @param {string} line */
function symbolsOf(line) {
  return line.includes(",") ? line.split(",") : [...line.toUpperCase()];
}

/** The digits of a board, as its puzzle writes them. @param {string} puzzle @param {number} size */
function alphabetOf(puzzle, size) {
  if (puzzle.includes(",")) return Array.from({ length: size }, (_, index) => String(index + 1));
  if (/[A-P]/i.test(puzzle) && !/[1-9]/.test(puzzle)) return [..."ABCDEFGHIJKLMNOP".slice(0, size)];
  const isHexadecimal = size === 16 && puzzle.includes("0") && !/G/i.test(puzzle);
  return [...(isHexadecimal ? "0123456789ABCDEF" : "123456789ABCDEFG".slice(0, size))];
}

export class Board {
  /** A puzzle that fits no board leaves it empty, and the engine says why. @param {Fields} fields */
  constructor({ puzzle = "", progress = "", regions, boxes, diagonal, windoku }) {
    const side = Math.sqrt(symbolsOf(puzzle).length);
    const fits = Number.isInteger(side) && side >= 4 && side <= 16;
    this.size = fits ? side : 9;
    this.joint = fits && puzzle.includes(",") ? "," : "";
    this.alphabet = alphabetOf(fits ? puzzle : "", this.size);
    /** @param {string} line */
    const digitsOf = (line) => {
      const symbols = fits ? symbolsOf(line) : [];
      const isBlank = (symbol = BLANK) => symbol === BLANK || (symbol === "0" && !this.alphabet.includes("0"));
      return Array.from({ length: this.size ** 2 }, (_, index) => (isBlank(symbols[index]) ? "" : symbols[index]));
    };
    this.givens = digitsOf(puzzle);
    this.own = digitsOf(progress).map((digit, index) => (this.givens[index] ? "" : digit));
    this.regions = regions;
    this.boxes = (boxes ?? USUAL_BOXES[this.size] ?? "").split("x").map(Number);
    this.hasDiagonals = Boolean(diagonal);
    this.hasWindows = Boolean(windoku);
  }

  /** @param {number} index @returns {Place} */
  placeOf(index) {
    return [Math.floor(index / this.size) + 1, (index % this.size) + 1];
  }

  /** @param {Place} place */
  indexOf([row, column]) {
    return (row - 1) * this.size + column - 1;
  }

  /** A text that two cells share if they share a box or a region. Off the board there is none. @param {Place} place */
  areaOf([row, column]) {
    if (Math.max(row, column) > this.size) return undefined;
    return this.regions?.[this.indexOf([row, column])] ?? `${Math.ceil(row / this.boxes[0])} ${Math.ceil(column / this.boxes[1])}`;
  }

  /** @param {Place} place */
  isInAnExtraHouse([row, column]) {
    const isOnADiagonal = row === column || row + column === this.size + 1;
    return (this.hasDiagonals && isOnADiagonal) || (this.hasWindows && row % 4 !== 1 && column % 4 !== 1);
  }

  /** The fields after one cell has changed. @param {number} index @param {string} digit @param {boolean} isOwn */
  fieldsWith(index, digit, isOwn) {
    const givens = [...this.givens];
    const own = [...this.own];
    givens[index] = isOwn ? "" : digit;
    own[index] = isOwn ? digit : "";
    const line = (/** @type {string[]} */ digits) => digits.map((one) => one || BLANK).join(this.joint);
    return { puzzle: line(givens), progress: own.some(Boolean) ? line(givens.map((given, at) => given || own[at])) : "" };
  }
}

/** The `puzzle` of an empty board. @param {number} size */
export function emptyPuzzle(size) {
  return Array(size * size).fill(BLANK).join(size > 9 ? "," : "");
}
