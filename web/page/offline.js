// Installing the page for use without a network, and moving to a new version of it.

import { find } from "./dom.js";
import { CHINESE_FONTS, FILE_ENGINE, keepOffline } from "./files.js";
import { showMessages } from "./notices.js";

/** A version that arrives while the visitor is at work waits for their word. @param {ServiceWorker} waiting */
function offer(waiting) {
  const action = { word: "reload", run: () => waiting.postMessage({}) };
  showMessages("version", find("#page-notices", HTMLElement), [{ word: "note-new-version", action }]);
}

export async function workOffline() {
  // Plain http has no service workers, and a private window may refuse one.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  let hasAVersion = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // The address holds the visitor's work.
    if (hasAVersion) location.reload();
    hasAVersion = true;
  });
  registration.waiting?.postMessage({});
  const follow = () => {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => installing.state === "installed" && hasAVersion && offer(installing));
  };
  follow();
  registration.addEventListener("updatefound", follow);
  registration.update().catch(() => {});
  // On a home screen, a photo must work without a network the first time too.
  if (matchMedia("(display-mode: standalone)").matches) keepOffline([FILE_ENGINE, ...CHINESE_FONTS]);
}
