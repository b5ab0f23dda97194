// Errors and notes, each in the page's language and beside its cause.

import { findAll, make } from "./dom.js";
import { cellName, word } from "./words.js";

/** More cells are only marked, and not named. */
const MOST_NAMED = 4;

/** What each part of the page has to say. @type {Map<string, {place: HTMLElement, messages: Message[]}>} */
const said = new Map();
/** By their sentences. One that stays is not made again, so that a screen reader says it once.
 * @type {Map<string, HTMLElement>}
 */
let elements = new Map();

/** @param {Message} message */
export function isAFault({ word }) {
  return word.startsWith("fault-");
}

/** If something did not arrive, a button tries again, and so does the network's return.
 * @param {Message} fault @param {() => unknown} run @returns {Message}
 */
export function withRetry(fault, run) {
  return fault.word.endsWith("not-loaded") ? { ...fault, action: { word: "retry", run } } : fault;
}

/** @param {Message} message */
function sentenceOf({ word: name, count, values, cells = [] }) {
  const named = cells.length && cells.length <= MOST_NAMED ? ` (${cells.map(cellName).join("; ")})` : "";
  return word(name, { count: count ?? "", ...values }) + named;
}

/** @param {Message} message */
function elementOf(message) {
  const element = make("div", { className: isAFault(message) ? "notice wrong" : "notice" });
  element.append(make("p", { textContent: sentenceOf(message) }));
  if (message.detail) {
    const details = element.appendChild(make("details"));
    details.append(make("summary", { textContent: word("details") }), make("p", { lang: "en", textContent: message.detail }));
  }
  if (message.action) element.append(make("button", { type: "button", textContent: word(message.action.word) }));
  return element;
}

/** The label of the control that a message is about, if this screen has one. @param {Message} message */
function labelOf({ control }) {
  const onShow = findAll("[name]").find((one) => one.getAttribute("name") === control && !one.closest("[hidden]"));
  return onShow?.closest("label");
}

/** Draws all that is said, as the language and the screen now are. */
export function drawMessages() {
  /** @type {typeof elements} */
  const drawn = new Map();
  for (const { place, messages } of said.values()) {
    for (const message of messages) {
      const label = labelOf(message);
      const key = [label ? message.control : place.id, sentenceOf(message), message.detail].join("\n");
      const element = drawn.get(key) ?? elements.get(key) ?? elementOf(message);
      const button = element.querySelector("button");
      if (button) button.onclick = () => message.action?.run();
      drawn.set(key, element);
      if (element.isConnected) continue;
      if (!label) {
        place.append(element);
        continue;
      }
      element.setAttribute("role", "alert");
      label.after(element);
      label.closest("details")?.setAttribute("open", "");
      element.scrollIntoView({ block: "nearest" });
    }
  }
  for (const [key, element] of elements) if (!drawn.has(key)) element.remove();
  elements = drawn;
}

/** Replaces what one part of the page has said. `place` takes those that are about no control.
 * @param {string} speaker @param {HTMLElement} place @param {Message[]} messages
 */
export function showMessages(speaker, place, messages) {
  said.set(speaker, { place, messages });
  drawMessages();
}

addEventListener("online", () => {
  const actions = [...said.values()].flatMap(({ messages }) => messages.map(({ action }) => action));
  for (const action of actions) if (action?.word === "retry") action.run();
});
