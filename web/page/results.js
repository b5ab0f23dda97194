// What comes of the form: the player, the command, and downloads.

import { find, make, onClick } from "./dom.js";
import { fields } from "./form.js";
import { Lane } from "./lane.js";
import { noticeElement, noticeOf, showNotices } from "./notices.js";
import { say, word } from "./words.js";

const previews = new Lane(find("#preview-work", HTMLElement));
const downloads = new Lane(find("#download-work", HTMLElement));
const commands = new Lane();
const player = find("#player", HTMLElement);
const saved = find("#saved", HTMLElement);
const downloadButton = find("#download", HTMLButtonElement);
/** The newest request for a preview, which overtakes all others. */
let latest = {};

/** Takes the player away, and says why there is none. @param {string} reason */
export function withholdSolve(reason) {
  latest = {};
  previews.cancel();
  player.replaceChildren();
  say(find("#waiting", HTMLElement), reason);
  downloadButton.disabled = reason !== "cancelled";
}

export async function showSolve() {
  const request = (latest = { ...fields(), format: "html" });
  downloadButton.disabled = false;
  const outcome = await previews.run("render", request);
  const page = "value" in outcome ? await outcome.value.text() : "";
  if (request !== latest) return;
  if ("cancelled" in outcome) return withholdSolve("cancelled");
  showNotices("fault" in outcome ? outcome.fault : undefined);
  if ("fault" in outcome) return withholdSolve(`fault-${outcome.fault.kind}`);
  // A new frame each time, since loading into the old one would add to the browser's history.
  const frame = make("iframe", { title: word("solve"), srcdoc: page });
  frame.addEventListener("load", () => {
    // The player has no address of its own here.
    frame.contentDocument?.getElementById("link")?.setAttribute("hidden", "");
    while (frame.previousElementSibling) frame.previousElementSibling.remove();
    say(find("#waiting", HTMLElement), "");
  });
  player.append(frame);
}

export async function showCommand() {
  saved.replaceChildren();
  const outcome = await commands.run("describe", fields());
  if ("cancelled" in outcome) return;
  find("#command", HTMLElement).textContent = "value" in outcome ? outcome.value.command : "";
}

async function download() {
  const request = fields();
  saved.replaceChildren();
  const described = await downloads.run("describe", request);
  const outcome = "value" in described ? await downloads.run("render", request) : described;
  if ("fault" in outcome) saved.replaceChildren(noticeElement(noticeOf(outcome.fault)));
  if (!("value" in outcome && "value" in described)) return;
  // It stays on the page, for a browser that holds back a download which starts long after the click.
  const { file } = described.value;
  const link = make("a", { href: URL.createObjectURL(outcome.value), download: file, textContent: file });
  URL.revokeObjectURL(saved.dataset.address ?? "");
  saved.dataset.address = link.href;
  saved.replaceChildren(say(make("span", {}), "ready"), " ", link);
  link.click();
}

onClick("#download", download);
