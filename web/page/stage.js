// The player's frame. It stays empty until the visitor asks to see something.

import { find, make } from "./dom.js";
import { takeTransfersIn } from "./intake.js";
import { Lane } from "./lane.js";
import { showMessages } from "./notices.js";
import { word } from "./words.js";

export const stage = find("#stage", HTMLElement);
export const showButton = find("#show", HTMLButtonElement);
export const lane = new Lane(find("#stage-work", HTMLElement), showButton);

/** @param {Message[]} messages */
export function tell(messages) {
  showMessages("stage", find("#stage-notices", HTMLElement), messages);
}

export function clearStage() {
  lane.cancel();
  stage.replaceChildren();
  stage.hidden = true;
  tell([]);
}

/** Loads an exported player, unseen, and returns its document once it works. There is none if it was taken away.
 * @param {Blob} file
 */
export async function loadPlayer(file) {
  // A new frame each time, since loading into the old one would add to the browser's history.
  const frame = make("iframe", { title: word("player"), className: "loading" });
  stage.append(frame);
  frame.srcdoc = await file.text();
  stage.hidden = false;
  while (frame.isConnected) {
    const player = frame.contentDocument;
    if (player?.getElementById("controls")?.hidden === false) return player;
    await new Promise((resume) => setTimeout(resume, 20));
  }
  return undefined;
}

/** Shows a loaded player in place of any other. @param {Document} player @param {string} style Further rules for it. */
export function revealPlayer(player, style) {
  // It has no address of its own here.
  player.head.append(make("style", { textContent: `#link { display: none; } ${style}` }));
  takeTransfersIn(player);
  for (const frame of stage.querySelectorAll("iframe")) {
    if (frame.contentDocument === player) frame.className = "";
    else frame.remove();
  }
}
