// Starts the page. Each part follows the fields in the order in which it is imported here.

import "./controls.js";
import "./grid.js";
import "./typing.js";
import "./cages.js";
import "./rules.js";
import "./photo.js";
import "./intake.js";
import "./check.js";
import "./topics.js";
import "./watch.js";
import "./hint.js";
import "./download.js";

import { find } from "./dom.js";
import { ENGINE, compiled } from "./files.js";
import { drawMessages, showMessages, withRetry } from "./notices.js";
import { workOffline } from "./offline.js";
import { fields, onChange, refresh, takeAddress } from "./state.js";
import { LANGUAGES, loadWords, speak, word } from "./words.js";

const atTheTop = find("#page-notices", HTMLElement);
const unloaded = find("#unloaded", HTMLElement);
let wantedLanguage = "";

/** Without the wanted words the page keeps those that it has, or else takes any that it can get. */
async function changeLanguage() {
  const code = wantedLanguage;
  const wanted = await loadWords(code).catch(() => undefined);
  const words = wanted ?? (word("tag") ? undefined : await Promise.any(LANGUAGES.map(loadWords)).catch(() => undefined));
  if (code !== wantedLanguage) return;
  if (words) speak(words);
  const canSpeak = word("tag") !== "";
  find("#page", HTMLElement).hidden = !canSpeak;
  unloaded.hidden = canSpeak;
  unloaded.classList.add("certain");
  showMessages("language", atTheTop, wanted ? [] : [withRetry({ word: "fault-language-not-loaded" }, changeLanguage)]);
  refresh();
}

function followAddress() {
  const strangers = takeAddress();
  showMessages("address", atTheTop, strangers.length ? [{ word: "note-address", values: { parts: strangers.join(", ") } }] : []);
  refresh();
}

onChange(() => {
  drawMessages();
  // The engine will say what is wrong with a language that is unknown.
  const code = LANGUAGES.find((known) => known === fields().lang?.split("-")[0]) ?? "en";
  if (code === wantedLanguage) return;
  wantedLanguage = code;
  changeLanguage();
});
addEventListener("popstate", followAddress);
followAddress();
// Whichever part needs the engine first will tell of a failure.
compiled(ENGINE).catch(() => {}).then(workOffline);
