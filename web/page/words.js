// The page's own words. An element names its text with `data-word`.

/** @type {Record<string, string>} */
let words = {};
let wanted = "";

/** @param {string} name */
export function word(name) {
  return words[name] ?? "";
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

/** @param {string} code */
export async function speak(code) {
  wanted = code;
  const loaded = await (await fetch(`words/${code}.json`)).json();
  if (wanted !== code) return;
  words = loaded;
  document.documentElement.lang = word("tag");
  for (const element of document.querySelectorAll("[data-word]")) {
    if (element instanceof HTMLElement) say(element, element.dataset.word ?? "");
  }
  for (const bar of document.querySelectorAll("progress")) bar.setAttribute("aria-label", word("working"));
}
