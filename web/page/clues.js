// The `clues` field: lines of a `.prb` file, with semicolons between.

/** @param {string} line @returns {Clue} */
function clueOf(line) {
  const [, kind = "", numbers = "", cells = ""] = /^([a-z ]*[a-z])([ \d?]*):([ rc\d]*)$/.exec(line.toLowerCase()) ?? [];
  /** @type {Place[]} */
  const places = [...cells.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => [Number(row), Number(column)]);
  return { line, kind, numbers: numbers.split(" ").filter(Boolean), cells: places };
}

/** @param {Fields} fields */
export function cluesOf({ clues = "" }) {
  return clues.split(";").map((line) => line.trim()).filter(Boolean).map(clueOf);
}

/** @param {Clue[]} clues */
export function cluesField(clues) {
  return clues.map(({ line }) => line).join(";");
}

/** Whether it is a killer's cage, whose total may still be a `?`. @param {Clue} clue */
export function isACage({ kind, numbers, cells }) {
  return kind === "cage" && numbers.length === 1 && cells.length > 0;
}

/** The engine would pass over a line that looks like prose. @param {Clue} clue */
export function isWellFormed({ line }) {
  return /^[a-z][a-z -]*[ \d?]*:[ ,]*r\d[ rc\d,-]*$/i.test(line);
}

/** @param {string} total @param {Place[]} cells */
export function cage(total, cells) {
  return clueOf(`Cage ${total}: ${cells.map(([row, column]) => `r${row}c${column}`).join(" ")}`);
}

/** @param {Place[]} cells @param {Place} place */
export function includes(cells, [row, column]) {
  return cells.some((cell) => cell[0] === row && cell[1] === column);
}
