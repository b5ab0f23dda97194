// Decides which frame is on show: the clock, the controls, the keys and the address.

/**
 * @typedef {{step: number, closing: boolean, label: string, mark: string | null}} Entry
 * @typedef {{slide: Slide, isBeat: boolean}} Frame
 */

/** @type {{frames: Slide[], steps: Entry[], plays: number, waits: boolean, words: Record<string, string>}} */
const show = JSON.parse(find("show", HTMLScriptElement).text);
const playButton = find("play", HTMLButtonElement);
const partsButton = find("parts", HTMLButtonElement);
const scrub = find("scrub", HTMLInputElement);
const stepList = find("steps", HTMLSelectElement);
const speed = find("speed", HTMLSelectElement);
const link = find("link", HTMLAnchorElement);
const hardSteps = show.steps.filter((entry) => entry.mark !== null);

/** The page's own frames and every beat, in the order that they would play. */
const everyFrame = [...show.frames, ...packed.beats]
  .map((slide, index) => ({ slide, isBeat: index >= show.frames.length }))
  .sort((one, other) => one.slide.step - other.slide.step || Number(one.slide.closing) - Number(other.slide.closing));
/** @type {Set<number>} The steps that have been opened into their beats. */
const opened = new Set();
/** @type {Frame[]} */
let sequence = [];
let current = 0;
let playsDone = 0;
let isUsingPointer = false;
/** @type {number | undefined} Set while playing. */
let timer;

/** @param {Frame} frame @param {{step: number, closing: boolean}} entry */
function belongsTo({ slide }, entry) {
  return slide.step === entry.step && slide.closing === entry.closing;
}

/** Where a step starts, or else what follows it. @param {number} step */
function startOf(step) {
  const index = sequence.findIndex(({ slide }) => slide.step >= step);
  return index < 0 ? sequence.length - 1 : index;
}

/** Lines up the frames, with the beats of the opened steps, and marks the hard steps on the slider. */
function lineUp() {
  const asking = new Set(show.frames.filter((slide) => slide.asks).map((slide) => slide.step));
  /** @param {Frame} frame */
  const isShown = ({ slide, isBeat }) => {
    if (!opened.has(slide.step) || slide.closing) return !isBeat;
    // After a question, the beats take the place of the step's own inferences and answer.
    return isBeat || slide.asks || !asking.has(slide.step);
  };
  sequence = everyFrame.filter(isShown);
  scrub.max = String(sequence.length - 1);
  const marks = hardSteps.map(({ step, mark }) => {
    const element = make("span");
    element.style.left = `${(100 * startOf(step)) / Math.max(1, sequence.length - 1)}%`;
    element.style.background = mark ?? "";
    return element;
  });
  find("marks", HTMLElement).replaceChildren(...marks);
}

/** A step's first frame is `#step=N`. Its later ones add `&frame=K`, and its opened beats `&part=K`. */
function address() {
  const frame = sequence[current];
  if (frame.slide.closing) return "#step=last";
  const siblings = sequence.filter((other) => belongsTo(other, frame.slide) && other.isBeat === frame.isBeat);
  const number = siblings.indexOf(frame) + 1;
  const rest = frame.isBeat ? `&part=${number}` : number > 1 ? `&frame=${number}` : "";
  return `#step=${frame.slide.step}${rest}`;
}

/** @param {-1 | 1} direction */
function hardStepToward(direction) {
  const { step, closing } = sequence[current].slide;
  if (direction > 0) return hardSteps.find((entry) => entry.step > step);
  return hardSteps.findLast((entry) => entry.step < step + Number(closing));
}

function canOpen() {
  return everyFrame.some((frame) => frame.isBeat && belongsTo(frame, sequence[current].slide));
}

/** @param {number} index */
function present(index) {
  const isNext = index === current + 1 && index < sequence.length;
  current = Math.max(0, Math.min(sequence.length - 1, index));
  const frame = sequence[current];
  draw(frame.slide, isNext && frame.slide.drawn ? Number(speed.value) : null, show.words.undrawn);
  scrub.value = String(current);
  scrub.setAttribute("aria-valuetext", frame.slide.counter);
  stepList.selectedIndex = show.steps.findIndex((entry) => belongsTo(frame, entry));
  // A disabled button would drop the keyboard's focus.
  find("previous-hard", HTMLElement).setAttribute("aria-disabled", String(!hardStepToward(-1)));
  find("next-hard", HTMLElement).setAttribute("aria-disabled", String(!hardStepToward(1)));
  partsButton.setAttribute("aria-disabled", String(!canOpen()));
  partsButton.setAttribute("aria-pressed", String(canOpen() && opened.has(frame.slide.step)));
  link.hash = address();
  link.textContent = show.words.link;
}

function updateAddress() {
  try {
    history.replaceState(null, "", link.href);
  } catch {
    // An embedded page may have no address of its own, and browsers limit how often one changes.
  }
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  playButton.textContent = show.words.play;
  find("caption", HTMLElement).setAttribute("aria-live", "polite");
}

function play() {
  clearTimeout(timer);
  timer = setTimeout(advance, sequence[current].slide.milliseconds / Number(speed.value));
  playButton.textContent = show.words.pause;
  // A screen reader could not keep up.
  find("caption", HTMLElement).setAttribute("aria-live", "off");
}

function advance() {
  const isAtTheEnd = current === sequence.length - 1;
  if (isAtTheEnd && ++playsDone === show.plays) {
    pause();
  } else {
    present(isAtTheEnd ? 0 : current + 1);
    updateAddress();
    play();
  }
}

function togglePlay() {
  if (timer !== undefined) return pause();
  playsDone = 0;
  if (current === sequence.length - 1) goTo(0);
  play();
}

/** @param {number} index */
function goTo(index) {
  pause();
  present(index);
  updateAddress();
}

/** Goes to a step's beat, from 1. @param {number} step @param {number} number */
function goToBeat(step, number) {
  if (packed.beats.some((slide) => slide.step === step)) opened.add(step);
  lineUp();
  const beats = sequence.filter((frame) => frame.isBeat && frame.slide.step === step);
  goTo(beats.length ? sequence.indexOf(beats[Math.min(number, beats.length) - 1]) : startOf(step));
}

/** A hard step that has no frame of its own is opened. @param {Entry | undefined} entry */
function goToEntry(entry) {
  if (!entry) return;
  const index = sequence.findIndex((frame) => belongsTo(frame, entry));
  if (index < 0) goToBeat(entry.step, 1);
  else goTo(index);
}

function toggleParts() {
  const { step } = sequence[current].slide;
  if (!canOpen()) return;
  if (!opened.delete(step)) return goToBeat(step, 1);
  lineUp();
  goTo(startOf(step));
}

/** The address without the values that other programs add to a link. */
function ownAddress() {
  const parts = location.hash.slice(1).split(/[&?]/);
  return `#${parts.filter((part) => /^(step|frame|part)=/i.test(part) || /^[^=]+$/.test(part)).join("&")}`;
}

/** Goes to the frame that the address names, and says whether it names one. */
function followAddress() {
  // Punctuation often sticks to a link in prose, and may arrive percent-encoded.
  const named = /^#(?:step[=-]?)?(\d+|last)(?:&(frame|part)=([1-9]\d*))?(?:%[\da-f]{2}|\W)*$/i.exec(ownAddress());
  if (!named) return false;
  const [step, number] = [Number(named[1]), Number(named[3] ?? 1)];
  if (named[2] === "frame" && opened.delete(step)) lineUp();
  const own = sequence.filter((frame) => !frame.isBeat && belongsTo(frame, { step, closing: false }));
  if (named[2] === "part") goToBeat(step, number);
  else goTo(own.length ? sequence.indexOf(own[Math.min(number, own.length) - 1]) : startOf(step));
  return true;
}

/** @param {MouseEvent} event */
async function copyLink(event) {
  event.preventDefault();
  goTo(current);
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    // Plain http and most frames have only the older way.
    const fill = (/** @type {ClipboardEvent} */ copy) => {
      copy.clipboardData?.setData("text/plain", link.href);
      copy.preventDefault();
    };
    document.addEventListener("copy", fill);
    isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
  link.textContent = find("status", HTMLElement).textContent = isCopied ? show.words.copied : show.words.uncopied;
}

/** Steps by a key. Past either end, a slide deck that holds the page gets the keyboard and the step.
 * @param {-1 | 1} direction
 */
function stepByKey(direction) {
  if (sequence[current + direction] || parent === window) return goTo(current + direction);
  leave();
  // reveal.js takes its commands in this form.
  parent.postMessage(JSON.stringify({ method: direction > 0 ? "next" : "prev", args: [] }), "*");
}

function leave() {
  pause();
  if (parent !== window) parent.focus();
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: () => stepByKey(-1),
  ArrowRight: () => stepByKey(1),
  PageUp: () => stepByKey(-1),
  PageDown: () => stepByKey(1),
  Home: () => goTo(0),
  End: () => goTo(sequence.length - 1),
  "[": () => goToEntry(hardStepToward(-1)),
  "]": () => goToEntry(hardStepToward(1)),
  o: toggleParts,
  O: toggleParts,
  Escape: leave,
  " ": togglePlay,
};
if (show.waits) {
  keys[" "] = keys.Enter = keys.ArrowDown = keys.ArrowRight;
  keys.ArrowUp = keys.ArrowLeft;
}

/** Only someone who tabs to a control means its own keys; a presenter's clicker must always step.
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
  if (isUsingPointer || key.startsWith("Page") || key === "Escape") return false;
  const isPressable = target instanceof HTMLButtonElement || target === link;
  const scrolls = target === find("words", HTMLElement) && ["ArrowUp", "ArrowDown"].includes(key);
  const isForAList = target instanceof HTMLSelectElement && !["[", "]", "o", "O"].includes(key);
  return isForAList || scrolls || (isPressable && [" ", "Enter"].includes(key));
}

document.addEventListener("pointerdown", () => (isUsingPointer = true));
document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") isUsingPointer = false;
  const shifted = { ArrowLeft: "[", ArrowRight: "]" }[event.key];
  const action = keys[event.shiftKey && shifted ? shifted : event.key];
  // Many keyboards type a bracket with AltGr or Option, which count as Alt.
  const isTyped = event.altKey && ["[", "]"].includes(event.key);
  const isAShortcut = event.metaKey || (!isTyped && (event.altKey || event.ctrlKey));
  if (action && !isForControl(event) && !isAShortcut) {
    event.preventDefault();
    action();
  }
});
find("previous", HTMLElement).addEventListener("click", () => goTo(current - 1));
find("next", HTMLElement).addEventListener("click", () => goTo(current + 1));
find("previous-hard", HTMLElement).addEventListener("click", () => goToEntry(hardStepToward(-1)));
find("next-hard", HTMLElement).addEventListener("click", () => goToEntry(hardStepToward(1)));
// The words must hold still to be selected.
find("panel", HTMLElement).addEventListener("pointerdown", pause);
playButton.addEventListener("click", togglePlay);
partsButton.addEventListener("click", toggleParts);
scrub.addEventListener("input", () => goTo(scrub.valueAsNumber));
stepList.addEventListener("focus", pause);
stepList.addEventListener("change", () => goToEntry(show.steps[stepList.selectedIndex]));
speed.addEventListener("change", () => timer !== undefined && play());
link.addEventListener("click", copyLink);
addEventListener("hashchange", followAddress);

// Without scripts the controls would do nothing, so they are hidden until now.
find("controls", HTMLElement).hidden = false;
stepList.append(...show.steps.map((entry) => make("option", entry.label)));
lineUp();
present(0);
const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
if (!followAddress() && sequence.length > 1 && !show.waits && !isCalm) play();
