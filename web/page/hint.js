// A hint in stages: where to look, the reason, and the digit. Each comes only when it is asked for.

import { PUZZLE } from "./address.js";
import { Board } from "./board.js";
import { isBlocked, isReady } from "./check.js";
import { enable, find, onClick } from "./dom.js";
import { markCells } from "./grid.js";
import { withRetry } from "./notices.js";
import { clearStage, lane, loadPlayer, revealPlayer, showButton, stage, tell } from "./stage.js";
import { change, fields, keyOf, onChange, screen } from "./state.js";
import { say } from "./words.js";

/** The page has its own two buttons, and the room of the player's goes to the board. */
const BARE_PLAYER = "#controls { display: none; } @media (aspect-ratio < 6 / 5) { main { --board: min(100vw, 62dvh); } }";
/** The player's first frame is only the position. */
const QUESTION = 1;

const buttons = find("#hint-steps", HTMLElement);
const nextButton = find("#hint-next", HTMLButtonElement);
/** The position that a hint was asked for, or nothing. */
let asked = { position: "", look: "" };
/** @typedef {{row: number, col: number, digit: number}} Entry A digit, as a trace has it. */
/** @type {{slider: HTMLInputElement, digit?: Entry, mistakes: Entry[]} | undefined} */
let shown;

function positionKey() {
  return keyOf(["job", ...PUZZLE]);
}

function lookKey() {
  return keyOf(["lang", "theme"]);
}

function stagesLeft() {
  return shown ? Number(shown.slider.max) - shown.slider.valueAsNumber : Infinity;
}

function draw() {
  const isOn = screen() === "hint";
  buttons.hidden = !isOn || !(shown?.digit || shown?.mistakes.length);
  // A file would give the rest away.
  find("#keep", HTMLElement).hidden = isOn && stagesLeft() > 0;
  if (!isOn) return;
  say(showButton, "show-hint");
  enable(showButton, !isBlocked());
  showButton.hidden = shown !== undefined;
  const isAtTheQuestion = shown?.slider.valueAsNumber === QUESTION;
  const next = ["hint-take", "hint-digit"][stagesLeft()] ?? (isAtTheQuestion ? "hint-reason" : "hint-more");
  say(nextButton, shown?.digit ? next : "hint-remove");
  enable(find("#hint-back", HTMLElement), Boolean(shown?.digit) && !isAtTheQuestion);
}

/** @param {number} frame */
function goTo(frame) {
  if (!shown) return;
  shown.slider.value = String(frame);
  shown.slider.dispatchEvent(new Event("input"));
  draw();
}

function forget() {
  asked = { position: "", look: "" };
  shown = undefined;
  markCells("hint", [], "wrong");
  clearStage();
}

/** The hint's trace and its player, or why there are none. */
async function fetchHint() {
  const request = { ...fields(), size: "", title: "", delay: "", walk: "", motion: "", reveal: "1" };
  const trace = await lane.run("render", { ...request, format: "json" });
  if (!("value" in trace)) return trace;
  const page = await lane.run("render", { ...request, format: "html" });
  return "value" in page ? { trace: JSON.parse(await trace.value.file.text()), file: page.value.file } : page;
}

async function show() {
  const frame = shown?.slider.valueAsNumber ?? QUESTION;
  const wish = (asked = { position: positionKey(), look: lookKey() });
  const hint = (await isReady()) && wish === asked && (await fetchHint());
  if (wish !== asked) return;
  if (!hint || !("trace" in hint)) {
    forget();
    if (hint && "fault" in hint) tell([withRetry(hint.fault, show)]);
    return draw();
  }
  const player = await loadPlayer(hint.file);
  if (wish !== asked || !player) return;
  const { steps, mistakes = [] } = hint.trace;
  const slider = /** @type {HTMLInputElement} */ (player.getElementById("scrub"));
  const hadTheFocus = document.activeElement === showButton;
  shown = { slider, digit: steps.at(-1)?.place[0], mistakes };
  revealPlayer(player, BARE_PLAYER);
  goTo(shown.digit ? frame : Number(slider.max));
  // The player's own keys move it too.
  player.addEventListener("keyup", draw);
  markCells("hint", shown.mistakes.map(({ row, col }) => [row, col]), "wrong");
  if (!hadTheFocus && frame !== QUESTION) return;
  (buttons.hidden ? stage : buttons).scrollIntoView({ block: "nearest" });
  if (hadTheFocus) (buttons.hidden ? stage.querySelector("iframe") : nextButton)?.focus({ preventScroll: true });
}

/** Enters its digit, or takes the wrong ones out. */
function followTheHint() {
  let changed = fields();
  for (const { row, col, digit } of shown?.digit ? [shown.digit] : (shown?.mistakes ?? [])) {
    const board = new Board(changed);
    const symbol = shown?.digit ? board.alphabet[digit - 1] : "";
    changed = { ...changed, ...board.fieldsWith(board.indexOf([row, col]), symbol, true) };
  }
  change({ progress: changed.progress, mode: "own" });
  showButton.focus();
}

onClick("#show", () => screen() === "hint" && show());
onClick("#hint-back", () => goTo((shown?.slider.valueAsNumber ?? 0) - 1));
onClick("#hint-next", () => (stagesLeft() > 0 ? goTo((shown?.slider.valueAsNumber ?? 0) + 1) : followTheHint()));
onChange(() => {
  if (asked.position && asked.position !== positionKey()) forget();
  else if (asked.position && asked.look !== lookKey()) show();
  draw();
});
