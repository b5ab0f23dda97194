// The controls that stand for fields: which are on show, what they show, and what they change.

import { find, findAll, make } from "./dom.js";
import { change, fields, moveOn, onChange, randomSeed, screen } from "./state.js";
import { say } from "./words.js";

const LISTS = {
  grades: ["any", "beginner", "easy", "medium", "hard", "expert"].map((grade) => [grade, `grade-${grade}`]),
  variants: `killer diagonal windoku thermometer arrow little-killer xv white-dot black-dot odd even whisper renban
    palindrome between quadruple anti-knight anti-king non-consecutive`.split(/\s+/).map((rule) => [rule, `rule-${rule}`]),
};

for (const place of findAll("#new-board, #new-puzzle")) {
  place.prepend(find("#board-controls", HTMLTemplateElement).content.cloneNode(true));
}
for (const [list, entries] of Object.entries(LISTS)) {
  for (const select of findAll(`[data-list=${list}]`)) {
    const options = entries.map(([value, name]) => say(make("option", { value }), name));
    if (list === "grades") select.prepend(...options);
    else select.append(...options);
  }
}

const controls = findAll("#page [name]").filter(
  (control) => control instanceof HTMLInputElement || control instanceof HTMLSelectElement,
);

/** A value that a list lacks is added, for the engine to judge.
 * @param {HTMLInputElement | HTMLSelectElement} control @param {string} value
 */
export function showValue(control, value) {
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((option) => option.value === value)) control.append(make("option", { value, text: value }));
    control.value = value;
  } else if (control.type === "radio") {
    control.checked = control.value === value;
  } else if (control.type === "checkbox") {
    control.checked = value !== "";
  } else if (control !== document.activeElement || !control.dataset.isTyping) {
    control.value = value;
  }
}

function draw() {
  const all = fields();
  document.body.dataset.screen = screen();
  for (const element of findAll("[data-for]")) element.hidden = !element.dataset.for?.split(" ").includes(screen());
  // Every technique has a board of its own.
  if (screen() === "learn") find("#new-board", HTMLElement).hidden = all.teach !== "rules";
  for (const tab of findAll("[data-job]")) tab.setAttribute("aria-current", String(tab.dataset.job === all.job));
  say(find("#job-heading", HTMLElement), `job-${all.job}`);
  say(find("#steps-label", HTMLElement), all.job === "print" ? "steps-exercises" : "steps");
  for (const control of controls) showValue(control, all[control.name] ?? "");
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function follow(control) {
  const isACheckbox = control instanceof HTMLInputElement && control.type === "checkbox";
  const value = isACheckbox ? (control.checked ? "1" : "") : control.value.trim();
  // One puzzle fills a page best, and makes no book.
  const layout = control.name === "source" ? { layout: value ? "1" : "" } : {};
  // The field may be emptied on the way to another number, and must not jump back to its default.
  control.dataset.isTyping = "1";
  change({ [control.name]: value, ...layout });
}

for (const control of controls) {
  const isTyped = control instanceof HTMLInputElement && control.type === "text";
  control.addEventListener(isTyped ? "input" : "change", () => follow(control));
  control.addEventListener("blur", () => {
    delete control.dataset.isTyping;
    showValue(control, fields()[control.name] ?? "");
  });
}
for (const tab of findAll("[data-job]")) {
  const { job } = tab.dataset;
  const seed = () => (job === "print" && !fields().seed ? { seed: randomSeed() } : {});
  tab.addEventListener("click", () => job !== fields().job && moveOn({ job, ...seed() }));
}
onChange(draw);
