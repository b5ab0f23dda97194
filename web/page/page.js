// Joins the parts: a change of the form renews the address, the command and the solve.

import { find, onClick } from "./dom.js";
import { fields, form, language, readAddress, setFields, writeAddress } from "./form.js";
import { describeCells, drawGrid, expectOwnDigits, focusGrid } from "./grid.js";
import { onPuzzle, takeExample } from "./intake.js";
import { keepNotes, showNotices } from "./notices.js";
import { showCommand, showSolve, withholdSolve } from "./results.js";
import { speak, word } from "./words.js";

/** A pause this long is taken for the end of typing. */
const TYPING_MILLISECONDS = 200;

const photo = find("#photo", HTMLImageElement);
const confirmButton = find("#confirm", HTMLButtonElement);
const whichSteps = find("#which", HTMLSelectElement);
const stepNumbers = find("#chosen", HTMLElement);
/** @type {number | undefined} */
let typing;

function renew() {
  clearTimeout(typing);
  // A doubtful reading goes neither into a solve nor into the address until the user has checked it.
  const isUnchecked = !confirmButton.hidden;
  if (!isUnchecked) writeAddress();
  showCommand();
  if (isUnchecked || !/[^.,]/.test(fields().puzzle ?? "")) {
    showNotices();
    withholdSolve("waiting");
  } else {
    showSolve();
  }
}

/** @param {Reading} reading @param {Blob} [file] */
function showReading({ fields: puzzle, notes, remarks, cells }, file) {
  setFields(puzzle);
  // Clearing one's own digits changes only the progress, and more of them will follow.
  if ("puzzle" in puzzle || !("progress" in puzzle)) expectOwnDigits("progress" in fields());
  drawGrid();
  keepNotes(notes, remarks, cells);
  showNotices();
  confirmButton.hidden = !notes.includes("doubtful-picture");
  URL.revokeObjectURL(photo.src);
  photo.hidden = !notes.some((note) => note.endsWith("picture"));
  if (file && !photo.hidden) photo.src = URL.createObjectURL(file);
  find("#rules-part", HTMLDetailsElement).open ||= Boolean(fields().diagonal ?? fields().windoku);
  renew();
}

async function changeLanguage() {
  await speak(language());
  document.title = `sudoku-render: ${word("tagline")}`;
  photo.alt = word("photo");
  describeCells();
}

async function followAddress() {
  const strangers = readAddress();
  const { puzzle, steps = "" } = fields();
  stepNumbers.hidden = ["", "hard"].includes(steps);
  whichSteps.value = stepNumbers.hidden ? steps : whichSteps.options[whichSteps.length - 1].value;
  await changeLanguage();
  form.hidden = false;
  if (puzzle || strangers.length) {
    showReading({ fields: {}, notes: strangers.length ? ["address"] : [], remarks: strangers.join(", ") });
  } else {
    drawGrid();
    takeExample();
  }
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
async function followChoice(control) {
  if (control === whichSteps) {
    stepNumbers.hidden = whichSteps.selectedIndex < whichSteps.length - 1;
    setFields({ steps: whichSteps.value });
  } else if (control.name === "lang") {
    await changeLanguage();
  } else if (["diagonal", "windoku"].includes(control.name)) {
    drawGrid();
  } else if (!control.name) {
    return;
  }
  renew();
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "text") {
    clearTimeout(typing);
    typing = setTimeout(renew, TYPING_MILLISECONDS);
  }
});
form.addEventListener("change", ({ target }) => {
  const isACheckbox = target instanceof HTMLInputElement && target.type === "checkbox";
  if (isACheckbox || target instanceof HTMLSelectElement) followChoice(target);
});
form.addEventListener("submit", (event) => event.preventDefault());
onClick("#confirm", () => {
  confirmButton.hidden = true;
  keepNotes([]);
  focusGrid();
  renew();
});
onPuzzle((reading, file) => {
  // The browser's Back button brings the last puzzle back.
  if (location.hash.includes("puzzle=")) history.pushState(null, "", location.hash);
  showReading(reading, file);
});
addEventListener("hashchange", followAddress);
followAddress();
