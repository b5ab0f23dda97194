// The form holds the puzzle and every choice, and the address is a copy of it.

import { find, make } from "./dom.js";

export const form = find("#form", HTMLFormElement);
const controls = [...form.querySelectorAll("[name]")].filter(
  (control) => control instanceof HTMLInputElement || control instanceof HTMLSelectElement,
);
const languages = [...find("[name=lang]", HTMLSelectElement).options].map((option) => option.value);

/** Those that are not empty. @returns {Fields} */
export function fields() {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** Sets the fields that are named. A value that a list lacks is added, for the engine to judge.
 * @param {Fields} values
 */
export function setFields(values) {
  for (const control of controls.filter(({ name }) => name in values)) {
    const value = values[control.name];
    if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
      control.append(make("option", { value, text: value }));
    }
    if (control.type === "checkbox") Object.assign(control, { checked: value !== "" && value !== "0" });
    else control.value = value;
  }
}

/** The one to write the page in, which is English if the address names an unknown one. */
export function language() {
  return languages.find((code) => code === fields().lang.split("-")[0]) ?? "en";
}

/** Fills the form from the address, and returns the names in it that mean nothing. */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => languages.includes(code));
  /** @type {Fields} */
  const defaults = { lang: preferred ?? "en", format: "gif" };
  setFields(Object.fromEntries(controls.map(({ name }) => [name, given.get(name) || (defaults[name] ?? "")])));
  return [...given.keys()].filter((key) => !controls.some(({ name }) => name === key));
}

/** After the `#`, which a browser never sends to the host. */
export function writeAddress() {
  history.replaceState(null, "", `#${new URLSearchParams(fields())}`);
}
