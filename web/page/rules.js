// The extra rules of the visitor's puzzle, and its clues other than cages.

import { Board } from "./board.js";
import { cluesField, cluesOf, isACage } from "./clues.js";
import { find, make } from "./dom.js";
import { change, fields, onChange } from "./state.js";
import { say } from "./words.js";

/** Each of these has a field of its own. The others share `rules`. */
const HOUSES = ["diagonal", "windoku"];
const GLOBAL = ["anti-knight", "anti-king", "non-consecutive", "no-other-doubles", "no-other-xv"];

const otherClues = find("#other-clues", HTMLTextAreaElement);
/** Those that the visitor has ticked, and that did not come with a puzzle. @type {Set<string>} */
const ticked = new Set();

/** @param {Fields} all */
function rulesOf(all) {
  return [...HOUSES.filter((rule) => all[rule]), ...(all.rules?.split(",").filter(Boolean) ?? [])];
}

/** @param {string[]} rules @returns {Fields} */
function fieldsOf(rules) {
  const houses = Object.fromEntries(HOUSES.map((rule) => [rule, rules.includes(rule) ? "1" : ""]));
  return { ...houses, rules: [...new Set(rules.filter((rule) => !HOUSES.includes(rule)))].join() };
}

/** A text seldom names its rules, so a new puzzle keeps those that were ticked for it. @param {Fields} puzzle */
export function withTickedRules(puzzle) {
  const fits = (/** @type {string} */ rule) => rule !== "windoku" || new Board(puzzle).size === 9;
  const kept = rulesOf(fields()).filter((rule) => ticked.has(rule) && fits(rule));
  return { ...puzzle, ...fieldsOf([...rulesOf(puzzle), ...kept]) };
}

const boxes = [...HOUSES, ...GLOBAL].map((rule) => {
  const box = make("input", { type: "checkbox", id: `rule-${rule}`, value: rule });
  const label = make("label", { className: "check" });
  const name = make("span");
  label.append(box, say(name, `rule-${rule}`));
  find("#rule-list", HTMLElement).append(label);
  box.addEventListener("change", () => {
    if (box.checked) ticked.add(rule);
    else ticked.delete(rule);
    const others = rulesOf(fields()).filter((other) => other !== rule);
    change(fieldsOf(box.checked ? [...others, rule] : others));
  });
  return box;
});

otherClues.addEventListener("input", () => {
  const board = new Board(fields());
  const typed = cluesOf({ clues: otherClues.value.replaceAll("\n", ";") });
  // The cages that were on show in this box are in what was typed.
  const cages = cluesOf(fields()).filter((clue) => isACage(clue) && !otherClues.dataset.lines?.split(";").includes(clue.line));
  otherClues.dataset.lines = cluesField(typed);
  change({ puzzle: board.fieldsWith(0, board.givens[0], false).puzzle, clues: cluesField([...typed, ...cages]) });
});

onChange(() => {
  const rules = rulesOf(fields());
  for (const box of boxes) {
    box.checked = rules.includes(box.value);
    box.disabled = box.value === "windoku" && !box.checked && new Board(fields()).size !== 9;
  }
  if (rules.length || fields().unchecked?.startsWith("variant")) find("#rules-part", HTMLDetailsElement).open = true;
  if (document.activeElement === otherClues) return;
  const others = cluesOf(fields()).filter((clue) => !isACage(clue));
  otherClues.value = others.map(({ line }) => line).join("\n");
  otherClues.dataset.lines = cluesField(others);
});
