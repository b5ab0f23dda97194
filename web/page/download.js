// The file that the fields ask for, the command that makes it, and the choices that do nothing to it.

import { isBlocked, isReady } from "./check.js";
import { enable, find, findAll, make, onClick } from "./dom.js";
import { Lane } from "./lane.js";
import { showMessages, withRetry } from "./notices.js";
import { change, fields, keyOf, onChange, randomSeed, screen } from "./state.js";
import { say, word } from "./words.js";

/** A pause this long is taken for the end of typing. */
const TYPING_MILLISECONDS = 150;

const button = find("#download", HTMLButtonElement);
const downloads = new Lane(find("#download-work", HTMLElement), button);
const descriptions = new Lane();
const place = find("#download-notices", HTMLElement);
const saved = find("#saved", HTMLElement);
const puzzleLink = find("#puzzle-file", HTMLAnchorElement);
/** The fields that the command on show, and any file that is ready or being made, are of. */
let currentKey = "";
/** @type {object | undefined} Set while a file is being made. */
let making;
/** @type {number | undefined} */
let typing;

function requestKey() {
  const names = Object.keys(fields()).filter((name) => !["mode", "photo"].includes(name)).sort();
  return names.join() + keyOf(names);
}

/** @param {Description | undefined} description */
function showDescription(description) {
  const { command = "", puzzleFile, idleInFile = [], idleInPlayer = [] } = description ?? {};
  find("#command", HTMLElement).textContent = command;
  URL.revokeObjectURL(puzzleLink.href);
  puzzleLink.hidden = !puzzleFile;
  if (puzzleFile) puzzleLink.href = URL.createObjectURL(new Blob([puzzleFile], { type: "text/plain" }));

  /** @type {Message[]} */
  const notes = [];
  for (const control of findAll("#choices [name]")) {
    const name = control.getAttribute("name") ?? "";
    const isIdleInFile = idleInFile.includes(name);
    // The player on this page has a size of its own.
    const showsInPlayer = ["solve", "learn"].includes(screen()) && name !== "size" && !idleInPlayer.includes(name);
    control.toggleAttribute("disabled", isIdleInFile && !showsInPlayer);
    if (isIdleInFile && showsInPlayer && fields()[name]) notes.push({ word: "note-only-in-player", control: name });
  }
  showMessages("idle", place, notes);
}

async function describe() {
  const key = currentKey;
  const outcome = await descriptions.run("describe", fields());
  if (key !== currentKey) return;
  showDescription("value" in outcome ? outcome.value : undefined);
  const isOfAControl = "fault" in outcome && outcome.fault.control;
  showMessages("choices", place, isOfAControl ? [outcome.fault] : []);
}

function draw() {
  const isForPrint = fields().job === "print";
  say(button, isForPrint ? "make-pdf" : "download");
  button.classList.toggle("main", isForPrint);
  enable(button, !isBlocked() && !making);
  // Other puzzles are of interest once there are some.
  find("#reseed", HTMLElement).hidden = screen() !== "print-new" || !saved.hasChildNodes();
  find("#command-part", HTMLElement).hidden = isBlocked();
}

/** @param {Fields} request */
async function makeFile(request) {
  const described = await downloads.run("describe", request);
  if (!("value" in described)) return described;
  const made = await downloads.run("render", request);
  return "value" in made ? { ...described.value, ...made.value } : made;
}

async function download() {
  const ready = saved.querySelector("a");
  if (ready) return ready.click();
  const wish = (making = {});
  showMessages("download", place, []);
  draw();
  const outcome = (await isReady()) && wish === making && (await makeFile(fields()));
  if (wish !== making) return;
  making = undefined;
  if (outcome && "fault" in outcome) showMessages("download", place, [withRetry(outcome.fault, download)]);
  if (outcome && "file" in outcome) {
    const href = URL.createObjectURL(new Blob([outcome.file], { type: outcome.mediaType }));
    // It stays on the page, for a browser that holds back a download which starts long after the click.
    const link = make("a", { href, download: outcome.name, type: outcome.mediaType, textContent: outcome.name });
    saved.replaceChildren(`${word("ready")} `, link);
    showMessages("download", place, outcome.notes);
    link.click();
  }
  draw();
}

/** A file of the last fields must not arrive as if it were of these. */
function dropTheFile() {
  showMessages("download", place, making ? [{ word: "note-export-stopped" }] : []);
  making = undefined;
  downloads.cancel();
  const link = saved.querySelector("a");
  // The browser may still be saving it.
  if (link) setTimeout(URL.revokeObjectURL, 60_000, link.href);
  saved.replaceChildren();
}

onClick("#download", download);
onClick("#reseed", () => {
  change({ seed: randomSeed() });
  button.focus();
  download();
});
onChange(() => {
  if (currentKey !== requestKey()) {
    currentKey = requestKey();
    dropTheFile();
    find("#command", HTMLElement).textContent = "";
    clearTimeout(typing);
    if (screen() !== "home") typing = setTimeout(describe, TYPING_MILLISECONDS);
  }
  draw();
});
