/**
 * @typedef {object} Slide
 * @property {number[]} elements
 * @property {number} milliseconds
 * @property {number} step
 * @property {string} counter
 * @property {string} heading
 * @property {string} sentence
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @type {{elements: string[], frames: Slide[], plays: number, play: string, pause: string, board: string | null}} */
const show = JSON.parse(find("show", HTMLScriptElement).text);
const picture = find("picture", SVGSVGElement);
const caption = find("caption", HTMLElement);
const playButton = find("play", HTMLButtonElement);
const scrub = find("scrub", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);
const link = find("link", HTMLAnchorElement);
const last = show.frames.length - 1;

let current = 0;
let playsDone = 0;
let isUsingPointer = false;
/** @type {number | undefined} Set while playing. */
let timer;

/** @param {number} index */
function draw(index) {
  current = Math.max(0, Math.min(last, index));
  const slide = show.frames[current];
  find("frame", SVGGElement).innerHTML = slide.elements.map((number) => show.elements[number]).join("");
  caption.textContent = `${slide.counter}. ${slide.heading}. ${slide.sentence}`;
  scrub.value = String(current);
  scrub.setAttribute("aria-valuetext", slide.counter);
  link.hash = current === last && last > 0 ? "step=last" : `step=${slide.step}`;
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  playButton.textContent = show.play;
  caption.setAttribute("aria-live", "polite");
}

function play() {
  clearTimeout(timer);
  timer = setTimeout(advance, show.frames[current].milliseconds / Number(speed.value));
  playButton.textContent = show.pause;
  // A screen reader could not keep up.
  caption.setAttribute("aria-live", "off");
}

function advance() {
  if (current === last && ++playsDone === show.plays) {
    pause();
  } else {
    draw(current === last ? 0 : current + 1);
    play();
  }
}

function toggle() {
  if (timer !== undefined) {
    pause();
    return;
  }
  playsDone = 0;
  if (current === last) draw(0);
  play();
}

/** @param {number} index */
function goTo(index) {
  pause();
  draw(index);
}

/** Goes to the step that the address names, and says whether it names one. */
function followLink() {
  const named = /^#(?:step[=-]?)?(\d+|last)$/.exec(location.hash);
  if (named) {
    const index = show.frames.findIndex((slide) => slide.step >= Number(named[1]));
    goTo(index < 0 ? last : index);
  }
  return named !== null;
}

const whole = picture.getAttribute("viewBox") ?? "";
const narrow = matchMedia("(max-width: 700px) and (orientation: portrait)");

function arrange() {
  const board = narrow.matches ? show.board : null;
  document.body.classList.toggle("stacked", board !== null);
  picture.setAttribute("viewBox", board ?? whole);
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: () => goTo(current - 1),
  ArrowRight: () => goTo(current + 1),
  PageUp: () => goTo(current - 1),
  PageDown: () => goTo(current + 1),
  Home: () => goTo(0),
  End: () => goTo(last),
  " ": toggle,
};

document.addEventListener("pointerdown", () => (isUsingPointer = true));
document.addEventListener("keydown", (event) => {
  const action = keys[event.key];
  // Only someone who tabs to a control means its own keys; a presenter's clicker must always step.
  if (event.key === "Tab") isUsingPointer = false;
  const isMenuKey = event.target === speed && !event.key.startsWith("Page");
  const isButtonKey = event.target instanceof HTMLButtonElement && event.key === " ";
  const isForControl = !isUsingPointer && (isMenuKey || isButtonKey);
  if (action && !isForControl && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});
find("previous", HTMLButtonElement).addEventListener("click", () => goTo(current - 1));
find("next", HTMLButtonElement).addEventListener("click", () => goTo(current + 1));
playButton.addEventListener("click", toggle);
picture.addEventListener("click", toggle);
scrub.addEventListener("input", () => goTo(scrub.valueAsNumber));
speed.addEventListener("change", () => {
  if (timer !== undefined) play();
});
link.addEventListener("click", pause);
addEventListener("hashchange", followLink);
narrow.addEventListener("change", arrange);

scrub.max = String(last);
arrange();
draw(0);
if (!followLink() && last > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
