// The page's own words. An element names its text with `data-word`, and its unseen label with `data-label`.

import { findAll } from "./dom.js";
import { fetchFile } from "./files.js";

export const LANGUAGES = ["en", "de", "es", "fr", "zh"];

/** @type {Record<string, string>} */
let words = {};

/** @param {string} name @param {Record<string, string | number>} values */
export function word(name, values = {}) {
  return (words[name] ?? "").replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/** Gives an element a text that follows the language.
 * @template {HTMLElement} T
 * @param {T} element @param {string} name
 */
export function say(element, name) {
  element.dataset.word = name;
  element.textContent = word(name);
  return element;
}

/** @param {Place} place */
export function cellName([row, column]) {
  return word("cell", { row, column });
}

/** It fails if the file does not arrive. @param {string} code @returns {Promise<Record<string, string>>} */
export async function loadWords(code) {
  return JSON.parse(new TextDecoder().decode(await fetchFile(`words/${code}.json`)));
}

/** @param {Record<string, string>} loaded */
export function speak(loaded) {
  words = loaded;
  document.documentElement.lang = word("tag");
  document.title = `sudoku-render: ${word("tagline")}`;
  for (const element of findAll("[data-word]")) say(element, element.dataset.word ?? "");
  for (const element of findAll("[data-label]")) element.setAttribute("aria-label", word(element.dataset.label ?? ""));
}
