// The fields are the page's only state. Controls change them, and every part of the page follows them.

import { PUZZLE, addressOf, readAddress } from "./address.js";
import { LANGUAGES } from "./words.js";

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code));
const DEFAULTS = { format: "gif", teach: "rules", board: "3x3", grade: "any", count: "6", layout: "2", paper: "a4" };
/** Safari refuses more than 100 changes of the address in 10 seconds. */
const RETRY_MILLISECONDS = 1000;

/** @type {Fields} */
let chosen = {};
/** @type {(() => void)[]} */
const followers = [];
/** @type {number | undefined} */
let retry;

/** @returns {Fields} */
export function fields() {
  return { ...DEFAULTS, mode: chosen.progress ? "own" : "givens", lang: preferred ?? "en", ...chosen };
}

/** Which controls are on show. */
export function screen() {
  const { job = "home", source } = chosen;
  return job === "print" ? `print-${source ?? "new"}` : job;
}

/** A text that changes when one of these fields does. @param {string[]} names */
export function keyOf(names) {
  const all = fields();
  return JSON.stringify(names.map((name) => all[name] ?? ""));
}

export function puzzleKey() {
  return keyOf(PUZZLE);
}

/** @param {() => void} follower */
export function onChange(follower) {
  followers.push(follower);
}

export function refresh() {
  for (const follower of followers) follower();
}

/** @param {"pushState" | "replaceState"} how */
function writeAddress(how) {
  clearTimeout(retry);
  try {
    // The photo has no place in an address, but Back should bring it back.
    history[how]({ photo: chosen.photo }, "", addressOf({ ...chosen, lang: fields().lang }));
  } catch {
    retry = setTimeout(writeAddress, RETRY_MILLISECONDS, how);
  }
}

/** @param {Fields} values @param {"pushState" | "replaceState"} how */
function apply(values, how) {
  // The mode must not flip when the last of the visitor's own digits goes.
  const kept = chosen.progress ? { mode: fields().mode } : {};
  chosen = Object.fromEntries(Object.entries({ ...chosen, ...kept, ...values }).filter(([, value]) => value));
  writeAddress(how);
  refresh();
}

/** Sets the fields that are named. An empty value takes one away. @param {Fields} values */
export function change(values) {
  apply(values, "replaceState");
}

/** The same, so that the browser's Back button undoes it. @param {Fields} values */
export function moveOn(values) {
  apply(values, "pushState");
}

/** Takes all fields from the address, and returns its parts that mean nothing. */
export function takeAddress() {
  clearTimeout(retry);
  const address = readAddress(location.hash);
  chosen = Object.fromEntries(Object.entries({ ...address.fields, photo: history.state?.photo }).filter(([, value]) => value));
  return address.strangers;
}

/** Nine figures are enough to tell runs apart, and few enough to copy. */
export function randomSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000);
}
