// The page says only what is so.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import * as visitor from "./visitor.mjs";

const { EXAMPLE, HARD, PHONE, assertSameBytes, box, focused, holds, open, page, plays, savedFile, text, unfold, upload } = visitor;
const LONG = { puzzle: HARD, walk: "1", motion: "1", format: "apng", size: "1920x1080" };

const isDisabled = (name) => page.$eval(`[name=${name}]`, (control) => control.disabled);

async function startALongExport() {
  await page.click("#download");
  await page.waitForFunction(() => document.querySelector("#download-work:not([hidden]) progress")?.value > 0);
}

export const cases = {
  async "a change during an export stops it, and says so"() {
    await open(LONG);
    await startALongExport();
    await page.select("[name=theme]", "dark");
    await holds("#download-notices", "was stopped");
    assert.equal(await text("#saved"), "");
    await page.select("[name=format]", "srt");
    await assertSameBytes();
  },

  async "a second press leaves an export running, and Cancel gives the focus back"() {
    await open(LONG);
    await startALongExport();
    // The bar cannot tell, since it starts again between the solve and the frames.
    await page.evaluate(() => {
      const { terminate } = window.Worker.prototype;
      window.Worker.prototype.terminate = function () {
        window.hasStopped = true;
        terminate.call(this);
      };
    });
    await page.click("#download");
    await sleep(100);
    assert.ok(await page.evaluate(() => !window.hasStopped));
    await page.click("#download-work button");
    await page.waitForSelector("#download-work", { hidden: true });
    assert.equal(await focused(), "download");
  },

  async "a choice that does nothing is off, and the format leaves the player alone"() {
    await open({ puzzle: EXAMPLE, lesson: "1" });
    await page.click("#show");
    await plays();
    await page.$eval("iframe", (frame) => (frame.id = "first"));
    await page.select("[name=format]", "srt");
    await holds("#command", ".srt");
    await sleep(600);
    assert.deepEqual(await Promise.all(["fold", "size", "theme"].map(isDisabled)), [true, true, false]);
    assert.deepEqual(await page.$$eval("iframe", (frames) => frames.map(({ id }) => id)), ["first"]);
  },

  async "the command's notes and faults stand beside their controls"() {
    await open({ puzzle: EXAMPLE, steps: "90-99", lang: "fr" }, PHONE);
    await page.click("#download");
    await savedFile();
    await holds("#choices", "La résolution finit à l’étape 53");
    await page.type("[name=slides]", "x");
    await holds("#choices", "Ce choix n’est pas utilisable");
    const gap = (await box("#choices .wrong")).top - (await box("[name=slides]")).bottom;
    assert.ok(gap >= 0 && gap < 30, String(gap));
  },

  async "a 12x12 worksheet needs no size in pixels"() {
    await open({ size: "854x480", format: "sheet-a4" });
    await upload("12x12.prb");
    await holds("#command", "--boxes");
    await assertSameBytes("sudoku-render 12x12.prb --sheet 1 -o worksheet.pdf");
  },

  async "a flag that the address turns off is off"() {
    await open({ puzzle: EXAMPLE, walk: "false", fold: "perhaps" });
    await holds("#command", `${EXAMPLE} -o solve.gif`);
    await holds("#page-notices", "fold=perhaps");
  },

  async "users' text stays text"() {
    const markup = "<img src=x onerror=alert(1)>";
    await open({ puzzle: EXAMPLE, title: markup, [markup]: "1" });
    await holds("#page-notices", `mean nothing here: ${markup}`);
    await page.click("#show");
    await plays(markup);
    await unfold("#rules-part");
    await page.type("#other-clues", `Cage 99: r1c1 ${markup}`);
    await holds("#puzzle-notices", markup);
    writeFileSync(`${markup}.txt`, markup);
    await upload(`${markup}.txt`);
    await holds("#intake-notices", `${markup}.txt`);
    assert.equal((await page.$$("img")).length, 1);
  },
};
