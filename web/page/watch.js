// A solve or a lesson in the player. Once asked for, it follows the choices, but not a new puzzle.

import { PUZZLE } from "./address.js";
import { isBlocked, isReady } from "./check.js";
import { enable, onClick } from "./dom.js";
import { withRetry } from "./notices.js";
import { clearStage, lane, loadPlayer, revealPlayer, showButton, stage, tell } from "./stage.js";
import { fields, keyOf, onChange, screen } from "./state.js";
import { say } from "./words.js";

const CHOICES = ["lesson", "slides", "steps", "delay", "theme", "title", "fold", "walk", "reveal", "motion", "lang"];
/** A pause this long is taken for the end of typing. */
const TYPING_MILLISECONDS = 300;

/** What was asked for, and with which choices. Both are empty until then. */
let asked = { subject: "", choices: "" };
/** @type {number | undefined} */
let typing;

function isOn() {
  return ["solve", "learn"].includes(screen());
}

function subject() {
  return keyOf(["job", ...(screen() === "learn" ? ["teach", "board", "variant"] : PUZZLE)]);
}

function forget() {
  asked = { subject: "", choices: "" };
  clearTimeout(typing);
}

function draw() {
  if (!isOn()) return;
  say(showButton, screen() === "learn" ? "show-lesson" : "show-solve");
  enable(showButton, !isBlocked());
  showButton.hidden = asked.subject !== "" && !stage.hidden;
}

async function show() {
  const wish = (asked = { subject: subject(), choices: keyOf(CHOICES) });
  const outcome = (await isReady()) && wish === asked && (await lane.run("render", { ...fields(), format: "html", size: "" }));
  if (wish !== asked) return;
  if (!outcome || !("value" in outcome)) {
    clearStage();
    // A choice that was at fault may be mended, and then the player comes back by itself.
    if (outcome && "fault" in outcome) tell([withRetry(outcome.fault, show)]);
    else forget();
    return draw();
  }
  const player = await loadPlayer(outcome.value.file);
  if (wish !== asked || !player) return;
  revealPlayer(player, "");
  const hadTheFocus = document.activeElement === showButton;
  const isFirst = !showButton.hidden;
  draw();
  if (isFirst) stage.scrollIntoView({ block: "nearest" });
  if (hadTheFocus) stage.querySelector("iframe")?.focus({ preventScroll: true });
  tell(outcome.value.notes);
}

onClick("#show", () => isOn() && show());
onChange(() => {
  if (asked.subject && asked.subject !== subject()) {
    forget();
    clearStage();
  } else if (asked.subject && asked.choices !== keyOf(CHOICES)) {
    asked = { ...asked, choices: keyOf(CHOICES) };
    clearTimeout(typing);
    typing = setTimeout(show, TYPING_MILLISECONDS);
  }
  draw();
});
