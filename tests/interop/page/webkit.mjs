// The four jobs in WebKit, which only WebDriver can steer: xvfb-run node webkit.mjs SITE

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../driver.mjs";

const { address } = await serve(process.argv[2]);
const port = await new Promise((found) => {
  const probe = createServer().listen(0, "127.0.0.1", () => {
    const { port } = probe.address();
    probe.close(() => found(port));
  });
});
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" } });
let session = "session";

async function ask(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}/${session}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
  return value;
}

/** Tries until the result is true, and returns it. */
async function until(what, attempt) {
  let last;
  for (let tries = 0; tries < 450; tries++) {
    const result = await attempt().catch((error) => void (last = error));
    if (result) return result;
    await sleep(200);
  }
  assert.fail(`never: ${what}\n${last ?? ""}`);
}

const run = (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
const element = async (value) => Object.values(await ask("/element", { using: "css selector", value }))[0];
const click = (selector) => until(`a click on ${selector}`, async () => ask(`/element/${await element(selector)}/click`, {}).then(() => true));
const holds = (selector, phrase) =>
  until(`${phrase} in ${selector}`, () => run((selector, phrase) => document.querySelector(selector).textContent.includes(phrase), selector, phrase));
const plays = (phrase) =>
  until(`${phrase} in the player`, () =>
    run((phrase) => document.querySelector("iframe:not(.loading)").contentDocument.querySelector("main").textContent.includes(phrase), phrase));

async function start(job) {
  await ask("/url", { url: "about:blank" });
  await ask("/url", { url: `${address}#lang=en` });
  await click(`[data-job=${job}]`);
  // This browser has no folder for downloads, so the file is taken on its way to the link.
  await run(() => {
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = (blob) => addressOf((window.lastFile = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
}

async function assertSameBytes() {
  await click("#download");
  await holds("#saved", "Ready");
  await holds("#command", "sudoku-render");
  const script = "const reader = new FileReader(); reader.onload = () => arguments[0](reader.result); reader.readAsDataURL(window.lastFile);";
  const bytes = Buffer.from((await ask("/execute/async", { script, args: [] })).split("base64,")[1], "base64");
  const [line, name] = await run(() => ["#command", "#saved a"].map((selector) => document.querySelector(selector).textContent));
  execFileSync("sh", ["-c", line.replace(/^sudoku-render/, '"$RENDER" -q')]);
  assert.ok(bytes.equals(readFileSync(name)), line);
}

try {
  session += `/${(await until("a session", () => ask("", { capabilities: {} }))).sessionId}`;

  await start("hint");
  await run((bytes) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(bytes)], "photo.jpg", { type: "image/jpeg" }));
    Object.assign(document.getElementById("file"), { files: chosen.files }).dispatchEvent(new Event("change"));
  }, [...readFileSync("photo.jpg")]);
  await holds("#intake-notices", "Compare the grid");
  await click("#show");
  await plays("?");
  for (const stage of ["Show the reason", "Show the digit", "Put it in my grid"]) {
    await holds("#hint-next", stage);
    await click("#hint-next");
  }
  await holds("#grid .own", "");

  await start("solve");
  await click("#example");
  await holds("#command", ".");
  await until("a puzzle", () => run(() => location.hash.includes("puzzle=")));
  await click("#show");
  await plays("Step");
  await assertSameBytes();

  await start("learn");
  await click("#show");
  await plays("row");
  await assertSameBytes();

  await start("print");
  await assertSameBytes();
} finally {
  await ask("", undefined, "DELETE").catch(() => {});
  driver.kill();
}
