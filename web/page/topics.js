// The list of what can be learned, in the page's language.

import { showValue } from "./controls.js";
import { find, make } from "./dom.js";
import { Lane } from "./lane.js";
import { showMessages, withRetry } from "./notices.js";
import { fields, onChange, screen } from "./state.js";
import { word } from "./words.js";

const lane = new Lane();
const list = find("[name=teach]", HTMLSelectElement);
let listedIn = "";

/** @param {Technique[]} techniques */
function fill(techniques) {
  /** @type {Map<string, HTMLOptGroupElement>} */
  const groups = new Map();
  // Those of the variants go last, since most visitors want none of them.
  for (const { name, title, level, isClassic } of techniques.sort((one, other) => +other.isClassic - +one.isClassic)) {
    const label = isClassic ? word("level", { level }) : word("of-variants");
    const group = groups.get(label) ?? make("optgroup", { label });
    group.append(make("option", { value: name, text: title }));
    groups.set(label, group);
  }
  list.replaceChildren(make("option", { value: "rules", text: word("teach-rules") }), ...groups.values());
  showValue(list, fields().teach ?? "");
}

async function load() {
  const language = (listedIn = word("tag"));
  fill([]);
  const outcome = await lane.run("techniques", language.split("-")[0]);
  if ("value" in outcome) fill(outcome.value);
  const fault = "fault" in outcome ? [withRetry({ ...outcome.fault, control: "teach" }, load)] : [];
  showMessages("topics", find("#stage-notices", HTMLElement), fault);
}

onChange(() => screen() === "learn" && listedIn !== word("tag") && load());
