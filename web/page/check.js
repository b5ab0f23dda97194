// Whether the grid holds a puzzle, and what is wrong with it if not. Nothing here gives the solution away.

import { faultOfCages } from "./cages.js";
import { cluesOf, isWellFormed } from "./clues.js";
import { PUZZLE } from "./address.js";
import { find, onClick } from "./dom.js";
import { focusGrid, markCells } from "./grid.js";
import { Lane } from "./lane.js";
import { isAFault, showMessages, withRetry } from "./notices.js";
import { change, fields, keyOf, onChange, refresh, screen } from "./state.js";

/** A pause this long is taken for the end of typing. */
const TYPING_MILLISECONDS = 200;

const lane = new Lane();
const place = find("#puzzle-notices", HTMLElement);
let checkedKey = "";
/** It is `undefined` while the check runs. @type {boolean | undefined} */
let isProper = false;
let verdict = Promise.resolve(false);

function needsAPuzzle() {
  return ["hint", "solve", "print-own"].includes(screen());
}

/** Whether the job is known to lack its puzzle. */
export function isBlocked() {
  return needsAPuzzle() && isProper === false;
}

/** Whether the job can go ahead, once any check has ended. */
export async function isReady() {
  return !needsAPuzzle() || verdict;
}

/** @param {Message | undefined} message */
function tell(message) {
  showMessages("check", place, message ? [message] : []);
  markCells("check", message?.cells ?? [], message && isAFault(message) ? "wrong" : "doubt");
}

/** The engine knows a clue by its number. @param {Message} fault @param {Fields} all @returns {Message} */
function located(fault, all) {
  const clue = fault.word === "fault-clue" ? cluesOf(all)[(fault.count ?? 0) - 1] : undefined;
  return clue ? { ...fault, values: { clue: clue.line }, cells: clue.cells } : fault;
}

/** @param {Fields} all @param {string} key */
async function ask(all, key) {
  await new Promise((resume) => setTimeout(resume, TYPING_MILLISECONDS));
  if (key !== checkedKey) return false;
  const outcome = await lane.run("check", all);
  if (key !== checkedKey || "cancelled" in outcome) return false;
  tell("fault" in outcome ? withRetry(located(outcome.fault, all), checkAgain) : undefined);
  isProper = "value" in outcome;
  refresh();
  return isProper;
}

function checkAgain() {
  checkedKey = "";
  refresh();
}

function check() {
  const all = fields();
  const key = needsAPuzzle() ? keyOf(PUZZLE.filter((name) => name !== "progress")) : "none";
  if (key === checkedKey) return;
  checkedKey = key;
  const isEmpty = !/[^.,]/.test(all.puzzle ?? "") && !all.clues;
  const stray = cluesOf(all).find((clue) => !isWellFormed(clue));
  const fault = stray ? { word: "fault-clue", values: { clue: stray.line } } : faultOfCages(all);
  // A doubtful reading is not solved until the visitor has checked it.
  const reason = all.unchecked?.startsWith("variant") ? "note-other-clues" : "note-doubtful-picture";
  showMessages("unchecked", find("#intake-notices", HTMLElement), all.unchecked ? [{ word: reason }] : []);
  find("#confirm", HTMLElement).hidden = !all.unchecked;
  if (key === "none" || isEmpty || all.unchecked || fault) {
    lane.cancel();
    tell(fault);
    isProper = false;
    verdict = Promise.resolve(false);
  } else {
    isProper = undefined;
    verdict = ask(all, key);
  }
}

onClick("#confirm", () => {
  const isForAHint = fields().job === "hint" && fields().mode === "givens";
  change({ unchecked: "", ...(isForAHint ? { mode: "own" } : {}) });
  focusGrid();
});
onChange(check);
