// Puts one frame on the page. It comes before player.js in the same module.

/**
 * @typedef {{first: number, count: number, delay: number, time: number, x: number, y: number,
 *   reach: number | null, replaces: number[]}} Arrival
 * @typedef {{text: number, color?: string}} Span
 * @typedef {{voice: string, spans: Span[], cases: string[]}} Paragraph
 * @typedef {{view: string, elements: number[], label: number}} KeyEntry
 * @typedef {{view: string, elements: number[], arrivals: Arrival[], cells: number[], color: string | null,
 *   paragraphs: Paragraph[], key: KeyEntry[]}} Picture
 * @typedef {{milliseconds: number, step: number, closing: boolean, asks: boolean, counter: string, heading: string,
 *   sentence: string, picture: number, drawn: boolean}} Slide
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

/**
 * @param {string} tag
 * @param {string} text
 */
function make(tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** @returns {Promise<{texts: string[], pictures: Picture[], beats: Slide[],
 *   headers: {rows: string[], columns: string[]}}>}
 */
function unpack() {
  const bytes = Uint8Array.from(atob(find("packed", HTMLScriptElement).text), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const packed = await unpack();

/** @param {number[]} elements */
function markup(elements) {
  return elements.map((index) => packed.texts[index]).join("");
}

/** The board's elements, with those that arrive in groups that the style sheet moves.
 * @param {Picture} picture
 * @param {number} speed
 */
function movingMarkup({ elements, arrivals }, speed) {
  let result = "";
  let copied = 0;
  for (const { first, count, delay, time, x, y, reach, replaces } of arrivals) {
    const style = `--x:${x}px;--y:${y}px;--reach:${reach ?? 0}px;--delay:${delay / speed}ms;--time:${time / speed}ms`;
    result += markup(elements.slice(copied, first));
    copied = first + count;
    result += `<g class="goes" style="${style}">${markup(replaces)}</g>`;
    result += `<g class="${reach === null ? "grows" : "draws"}" style="${style}">${markup(elements.slice(first, copied))}</g>`;
  }
  return result + markup(elements.slice(copied));
}

/** Words that name marks are bold, and have their color.
 * @param {Span} span
 */
function spanNode({ text, color }) {
  if (color === undefined) return packed.texts[text];
  const element = make("b", packed.texts[text]);
  element.style.color = color;
  return element;
}

/** A paragraph inside one bar for each case that it is in.
 * @param {Paragraph} paragraph
 */
function paragraphElement({ voice, spans, cases }) {
  let element = make("p");
  element.append(...spans.map(spanNode));
  element.className = voice;
  for (const color of [...cases].reverse()) {
    const bar = make("div");
    bar.className = "case";
    bar.style.borderColor = color;
    bar.append(element);
    element = bar;
  }
  return element;
}

/** The words of a frame. One that borrows its picture has only its sentence, under a notice that says so.
 * @param {Slide} slide
 * @param {Picture} picture
 * @param {string} notice
 */
function paragraphElements(slide, picture, notice) {
  if (picture.color === null) return [make("p", slide.sentence)];
  if (slide.drawn) return picture.paragraphs.map(paragraphElement);
  return [
    Object.assign(make("p", notice), { className: "aside" }),
    Object.assign(make("p", slide.sentence), { className: "sentence" }),
  ];
}

/** @param {KeyEntry} entry */
function keyElement({ view, elements, label }) {
  const item = make("li");
  item.innerHTML = `<svg viewBox="${view}" aria-hidden="true">${markup(elements)}</svg>`;
  item.append(packed.texts[label]);
  return item;
}

/** Fills the table that screen readers get for the board. @param {Picture} picture */
function describeBoard(picture) {
  const table = find("cells", HTMLTableElement);
  const size = Math.sqrt(picture.cells.length);
  const header = (/** @type {string} */ text, /** @type {string} */ scope) => Object.assign(make("th", text), { scope });
  table.tBodies[0]?.remove();
  const body = table.createTBody();
  body.insertRow().append(make("td"), ...packed.headers.columns.slice(0, size).map((name) => header(name, "col")));
  for (let row = 0; row < size; row++) {
    const cells = picture.cells.slice(row * size, (row + 1) * size).map((text) => make("td", packed.texts[text]));
    body.insertRow().append(header(packed.headers.rows[row], "row"), ...cells);
  }
}

/** Where room is short, the earlier lines scroll away, and then the words shrink until the conclusion is in view. */
function fitWords() {
  const SMALLEST_PIXELS = 11;
  const words = find("words", HTMLElement);
  const paragraphs = find("paragraphs", HTMLElement);
  const sentence = words.querySelector(".sentence");
  const start = () => (sentence instanceof HTMLElement ? sentence.offsetTop : 0);
  const overflow = () => paragraphs.offsetHeight + 8 - words.clientHeight;
  paragraphs.style.fontSize = "";
  let pixels = parseFloat(getComputedStyle(paragraphs).fontSize);
  while (overflow() > start() && pixels - 1 >= SMALLEST_PIXELS) paragraphs.style.fontSize = `${--pixels}px`;
  words.scrollTop = Math.min(start(), overflow());
}

/** All that player.js needs to show a frame.
 * @param {Slide} slide
 * @param {number | null} speed Without one, nothing moves.
 * @param {string} notice What to say if the slide has no picture of its own.
 */
export function draw(slide, speed, notice) {
  const picture = packed.pictures[slide.picture];
  const paragraphs = paragraphElements(slide, picture, notice);
  const words = find("words", HTMLElement);
  const isBare = picture.color === null;
  document.body.classList.toggle("bare", isBare);
  words.tabIndex = isBare ? -1 : 0;
  find("picture", SVGSVGElement).setAttribute("viewBox", picture.view);
  find("frame", SVGGElement).innerHTML = speed === null ? markup(picture.elements) : movingMarkup(picture, speed);
  describeBoard(picture);
  find("caption", HTMLElement).textContent = `${slide.counter}. ${slide.heading}. ${slide.sentence}`;
  find("counter", HTMLElement).textContent = slide.counter;
  find("heading", HTMLElement).textContent = slide.heading;
  find("heading", HTMLElement).style.color = picture.color ?? "";
  find("paragraphs", HTMLElement).replaceChildren(...paragraphs);
  find("key", HTMLElement).replaceChildren(...picture.key.map(keyElement));
  if (!isBare) fitWords();
}
