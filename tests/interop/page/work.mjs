// Typing, and keeping what the visitor has entered.

import assert from "node:assert/strict";

import * as visitor from "./visitor.mjs";

const { EXAMPLE, HARD, PHONE, cell, choose, copy, field, grid, gridHolds, holds, isShown, lineOf, marked } = visitor;
const { open, page, paste, plays, text, unfold, upload, withControl } = visitor;
const PROGRESS = `2${EXAMPLE.slice(1)}`;

const back = () => page.evaluate(() => history.back());

async function reload() {
  await page.reload();
  await page.waitForSelector("#page", { visible: true });
}

export const cases = {
  async "a puzzle is typed, with errors at their cells in the page's language, and nothing is solved unasked"() {
    await open({ job: "solve", lang: "de" });
    await page.type(cell(1, 1), "5x 5");
    await holds("#puzzle-notices", "dieselbe Ziffer haben. (Zeile 1, Spalte 1; Zeile 1, Spalte 3)");
    assert.deepEqual(await marked(), [0, 2]);
    await page.keyboard.press("Backspace");
    assert.equal(await grid(), "5".padEnd(81, "."));
    await holds("#puzzle-notices", "mehr als eine Lösung");
    assert.deepEqual([await page.$(".notice.wrong"), await marked()], [null, []]);
    await page.keyboard.press("Home");
    await page.keyboard.type(EXAMPLE.replaceAll(".", " "));
    await holds("#command", EXAMPLE);
    await reload();
    assert.deepEqual([await grid(), await page.$("iframe"), await text("#download")], [EXAMPLE, null, "Herunterladen"]);
  },

  async "a phone types with the page's keys"() {
    await open({ job: "hint" }, PHONE);
    for (const key of ["4", "", "7"]) await page.click(`#keypad [value="${key}"]`);
    assert.equal(await grid(), "4.7".padEnd(81, "."));
  },

  async "on large boards 0 is a blank, and only a 1 that was just typed starts a number"() {
    const at = (row, column, size) => text(cell(row, column, size));
    for (const size of [12, 16]) {
      await open({ puzzle: ["1", "5", ...Array(size * size - 2).fill(".")].join() });
      await page.type(cell(1, 1, size), "2");
      await page.type(cell(1, 2, size), "0");
      await page.type(cell(1, 3, size), "12");
      await page.type(cell(1, 4, size), "10");
      assert.deepEqual(await Promise.all([1, 2, 3, 4].map((column) => at(1, column, size))), ["2", "", "12", "10"]);
    }
    await open({ puzzle: "A5".padEnd(144, ".") });
    await page.type(cell(1, 1, 12), "0");
    assert.equal(await at(1, 1, 12), "");
  },

  async "own digits stay own after a reload and a new photo, and a given cannot be typed over"() {
    await open({ job: "solve", puzzle: HARD });
    await choose("mode", "own");
    await reload();
    await upload("photo.jpg");
    await gridHolds(EXAMPLE);
    await page.type(cell(1, 1), "2");
    await page.type(cell(1, 4), "1");
    await holds("#puzzle-notices", "That digit is printed");
    assert.deepEqual([await field("puzzle"), await field("progress")], [EXAMPLE, PROGRESS]);
    await page.click("#clear-own");
    assert.deepEqual([await grid(), await isShown("#photo")], [EXAMPLE, true]);
  },

  async "clearing everything takes a jigsaw's regions too, and Back undoes it"() {
    await open({ puzzle: ".3...4.2.1.....1", regions: "1222112313334444" });
    await page.click("#clear");
    assert.deepEqual([await grid(), await field("regions")], [".".repeat(16), null]);
    await back();
    await gridHolds(".3...4.2.1.....1");
    assert.equal(await field("regions"), "1222112313334444");
  },

  async "a doubtful photo is solved only once it is checked, and a reload and Back keep their places"() {
    const place = EXAMPLE.indexOf("9");
    await open({ puzzle: HARD });
    await upload("misprint.png");
    await page.waitForSelector("#confirm", { visible: true });
    assert.deepEqual([await marked(), await page.$eval("#show", (button) => button.ariaDisabled)], [[place], "true"]);
    await page.type(cell(1, place + 1), "9");
    await reload();
    assert.deepEqual([await grid(), await isShown("#confirm"), await isShown("#photo")], [EXAMPLE, true, true]);
    await back();
    await gridHolds(HARD);
    await page.evaluate(() => history.forward());
    await gridHolds(EXAMPLE);
    await page.click("#confirm");
    await page.click("#show");
    await plays();
  },

  async "a failed paste leaves the marks, and a good one the ticked rule"() {
    await open({ puzzle: "5.5".padEnd(81, ".") });
    await holds("#puzzle-notices", "same digit");
    await paste("nothing like a puzzle");
    await holds("#intake-notices", "no puzzle in that");
    assert.deepEqual(await marked(), [0, 2]);
    await unfold("#rules-part");
    await page.click("#rule-diagonal");
    await paste(EXAMPLE);
    await gridHolds(EXAMPLE);
    assert.equal(await field("diagonal"), "1");
  },

  async "a second paste into the box replaces the first"() {
    await open({ job: "solve" });
    await unfold("#paste-part");
    for (const line of [HARD, EXAMPLE]) {
      await paste(line, "#text");
      await gridHolds(line);
    }
    assert.equal(await page.$eval("#text", (area) => area.value), EXAMPLE);
  },

  async "a paste works after a click on the player, and hides the solve again"() {
    await open({ puzzle: EXAMPLE });
    await page.click("#show");
    await plays();
    await copy(HARD);
    await page.click("iframe");
    await withControl("v");
    await gridHolds(HARD);
    assert.equal(await page.$("iframe"), null);
  },

  async "a pasted address of the page brings its rules and choices"() {
    await open({ puzzle: EXAMPLE });
    await paste(`https://example.org/#lang=fr&puzzle=${lineOf("6x6")}&boxes=2x3&walk=1`);
    await holds("#command", "--walk --lang fr --boxes 2x3");
  },

  async "a file that is dropped on the first screen is read"() {
    await open();
    await page.$eval("h1", (heading, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "dropped.txt"));
      heading.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, EXAMPLE);
    await gridHolds(EXAMPLE);
    assert.equal(await isShown("#grid"), true);
  },
};
