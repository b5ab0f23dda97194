// Finding and making elements. Text is only ever set as text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} selector */
export function findAll(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/** Unlike `disabled`, this leaves a button the keyboard's focus. @param {Element} button @param {boolean} isOn */
export function enable(button, isOn) {
  button.setAttribute("aria-disabled", String(!isOn));
}

/** @param {string} selector @param {() => unknown} action */
export function onClick(selector, action) {
  const button = find(selector, HTMLElement);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && action());
}
