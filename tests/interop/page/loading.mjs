// What is loaded and when, and a network that is slow, broken or gone. Each case has a new host, and so an empty cache.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { serve } from "../driver.mjs";
import * as visitor from "./visitor.mjs";

const { DESKTOP, EXAMPLE, cell, grid, gridHolds, holds, open, page, plays, site, text, upload } = visitor;

const isInstalled = () => page.waitForFunction(() => navigator.serviceWorker.controller);
const isKept = (name) => page.waitForFunction((name) => caches.match(name), { polling: 100 }, name);

/** One whose files with these names do not arrive, until it is mended. */
async function brokenHost(pattern) {
  const host = await serve(site);
  host.edit = (name, bytes) => (pattern.test(name) ? undefined : bytes);
  return { ...host, mend: () => (host.edit = (name, bytes) => bytes) };
}

export const cases = {
  async "the first load is under 2 MB compressed, without the picture models and the Chinese fonts"() {
    const host = await serve(site);
    await open({ job: "solve" }, DESKTOP, host);
    await upload("example.prb");
    await gridHolds(EXAMPLE);
    await page.click("#show");
    await plays();
    await isInstalled();
    const files = new Set(host.requests.map(({ file }) => file));
    const size = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    console.log(`first load: ${size} bytes in ${files.size} files`);
    assert.ok(size < 2_000_000);
    assert.deepEqual([...files].filter((file) => /file_engine|Noto/.test(file)), []);
  },

  async "what is typed during a slow load stays"() {
    const host = await serve(site);
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    host.edit = (name, bytes) => (name.endsWith(".wasm") ? held.then(() => bytes) : bytes);
    await open({ job: "solve" }, DESKTOP, host);
    await page.type(cell(1, 1), "12");
    letThrough();
    await holds("#puzzle-notices", "more than one solution");
    assert.equal(await grid(), "12".padEnd(81, "."));
  },

  async "an engine that does not load says so, and comes at the next try"() {
    for (const pattern of [/\.wasm$/, /^engine\.js$/]) {
      const host = await brokenHost(pattern);
      await open({ puzzle: EXAMPLE }, DESKTOP, host);
      await holds("#puzzle-notices", "did not load");
      host.mend();
      await page.click("#puzzle-notices button");
      await page.click("#show");
      await plays();
    }
  },

  async "a language or a script that does not load leaves another language, or else a way to reload"() {
    const host = await brokenHost(/de\.json$/);
    await open({ job: "learn", lang: "de" }, DESKTOP, host);
    assert.notEqual(await text("#show"), "");
    host.mend();
    await page.click("#page-notices button");
    await holds("#show", "Lektion starten");

    for (const pattern of [/^words\//, /^grid\.js/]) {
      const wordless = await brokenHost(pattern);
      await page.goto(wordless.address);
      await page.waitForSelector("#unloaded button", { visible: true });
      wordless.mend();
      await page.click("#unloaded button");
      await page.waitForSelector("#page", { visible: true });
    }
  },

  async "after one visit it works offline, with the pictures and fonts that it has used"() {
    const host = await serve(site);
    await open({ job: "hint", lang: "zh" }, DESKTOP, host);
    await upload("photo.jpg");
    await gridHolds(EXAMPLE);
    await page.click("#show");
    await plays();
    await isInstalled();
    await Promise.all(["file_engine.wasm", "NotoSansCJKsc-Bold.otf", "NotoSansCJKsc-Regular.otf"].map(isKept));
    host.edit = () => undefined;
    for (const [lang, phrase] of [["zh", "步"], ["es", "Paso"]]) {
      await open({ job: "hint", lang }, DESKTOP, host);
      await upload("photo.jpg");
      await gridHolds(EXAMPLE);
      await page.click("#show");
      await plays(phrase);
    }
  },

  async "a new version replaces the one that is kept, and the puzzle stays"() {
    const host = await serve(site);
    await open({ puzzle: EXAMPLE }, DESKTOP, host);
    await isInstalled();
    host.edit = (name, bytes) =>
      /index.html|service-worker/.test(name) ? String(bytes).replace("<h1>", "<h1>New ").replace('VERSION = "', 'VERSION = "2-') : bytes;
    await page.reload();
    // It takes over by itself if it has come in time, and otherwise asks.
    await page.waitForFunction(() => {
      document.querySelector("#page-notices button")?.click();
      return document.querySelector("h1")?.textContent.startsWith("New");
    }, { polling: 100 });
    await gridHolds(EXAMPLE);
    await page.waitForFunction(async () => (await caches.keys()).length === 1, { polling: 100 });
  },

  async "it can be installed, names its crates' licenses, and asks for no file but its own"() {
    const { icons, display } = JSON.parse(readFileSync(`${site}/manifest.json`));
    assert.ok(display === "standalone" && icons.every(({ src }) => existsSync(`${site}/${src}`)));
    assert.match(readFileSync(`${site}/licenses.txt`, "utf8"), /Crates: .*ab_glyph \d[^]*Crates: .*wasm-bindgen \d/);
    await open();
    assert.deepEqual(visitor.host.requests.filter(({ method, file }) => method !== "GET" || !existsSync(file)), []);
    const policy = await page.$eval("meta[http-equiv]", (meta) => meta.content);
    assert.ok(policy.startsWith("default-src 'none'") && !/\*|http/.test(policy));
  },
};
