// The four jobs from an empty start, and their files against the command's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { violations } from "../driver.mjs";
import * as visitor from "./visitor.mjs";

const { DESKTOP, EXAMPLE, PHONE, assertSameBytes, box, caption, cell, choose, field, grid, gridHolds, holds } = visitor;
const { isShown, lineOf, marked, open, page, paste, plays, text, unfold, upload } = visitor;

async function start(job, size) {
  await open({}, size);
  assert.deepEqual(await violations(page), []);
  await page.click(`[data-job=${job}]`);
}

const atASize = (size) => ({
  async [`a hint comes from a photo in stages, at ${size}`]() {
    await start("hint", size);
    await upload("photo.jpg");
    await gridHolds(EXAMPLE);
    for (const part of ["#photo-frame", "#keypad", "#show"]) {
      const { top, bottom } = await box(part);
      assert.ok(top >= 0 && bottom <= size[1], `${part} from ${top} to ${bottom}`);
    }
    assert.deepEqual([await page.$("iframe"), await isShown("#download"), await violations(page)], [null, false, []]);
    await page.click("#show");
    await plays("?");
    const stages = [];
    while ((await text("#hint-next")) !== "Put it in my grid") {
      stages.push(await text("#hint-next"));
      assert.doesNotMatch(await caption(), /goes in|must be/);
      await page.click("#hint-next");
    }
    assert.deepEqual(stages, ["Show the reason", "Show the digit"]);
    assert.deepEqual(await violations(page), []);
    await assertSameBytes("sudoku-render photo.jpg --hint -o hint.gif");
    await page.click("#hint-next");
    assert.deepEqual([await page.$("iframe"), (await page.$$("#grid .own")).length, await field("puzzle")], [null, 1, EXAMPLE]);
  },

  async [`a pasted puzzle is watched and downloaded, whole and as a lesson, at ${size}`]() {
    await start("solve", size);
    await paste(readFileSync("example.prb", "utf8"));
    await holds("#command", EXAMPLE);
    assert.equal(await page.$("iframe"), null);
    await page.click("#show");
    await plays("Step");
    assert.deepEqual(await violations(page), []);
    await assertSameBytes("sudoku-render example.prb -o solve.gif");
    await choose("lesson", "1");
    await page.select("[name=format]", "pptx");
    await assertSameBytes(`sudoku-render ${EXAMPLE} --lesson -o solve.pptx`);
  },

  async [`a technique is learned, at ${size}`]() {
    await start("learn", size);
    await holds("[name=teach]", "Naked pair");
    await page.select("[name=teach]", "pointing");
    await page.click("#show");
    await plays("Pointing");
    assert.deepEqual(await violations(page), []);
    await assertSameBytes("sudoku-render --teach pointing -o lesson.gif");
  },

  async [`puzzles are printed, at ${size}`]() {
    await start("print", size);
    await page.select("#job-part [name=grade]", "easy");
    await assertSameBytes(`sudoku-render --generate 6 --grade easy --seed ${await field("seed")} --sheet 2 -o puzzles.pdf`);
    assert.deepEqual(await violations(page), []);
    await page.select("[name=layout]", "book");
    await page.select("#job-part [name=board]", "2x3");
    await assertSameBytes();
  },
});

export const cases = {
  ...atASize(DESKTOP),
  ...atASize(PHONE),

  async "a hint from a written page finds the wrong digit"() {
    await open({ job: "hint", mode: "cages" });
    await upload("written.jpg");
    await gridHolds(`9${EXAMPLE.slice(1)}`);
    assert.deepEqual([await field("puzzle"), await field("mode"), await marked()], [EXAMPLE, "own", []]);
    await page.click("#show");
    await plays("mistake");
    assert.deepEqual(await marked(), [0]);
    await page.click("#hint-next");
    assert.deepEqual([await grid(), await marked()], [EXAMPLE, []]);
  },

  async "every format, with every choice, is what the command on show makes, and has its media type"() {
    const choices = { lang: "zh", theme: "dark", delay: "500", size: "854x480", fold: "1", walk: "1", motion: "1" };
    await open({ puzzle: lineOf("level-5"), steps: "hard", ...choices });
    for (const format of await page.$$eval("[name=format] option", (options) => options.map(({ value }) => value))) {
      await page.select("[name=format]", format);
      await assertSameBytes();
      assert.match(await page.$eval("#saved a", (link) => link.type), /^(image|text|application)\/(?!octet)/, format);
    }
  },

  async "other boards and variants keep their rules"() {
    for (const name of ["jigsaw", "windoku", "6x6", "12x12", "killer", "mixed"]) {
      await open({ job: "solve", steps: "1..3" });
      await upload(`${name}.prb`);
      await page.waitForFunction(() => location.hash.includes("puzzle="));
      await assertSameBytes(`sudoku-render ${name}.prb --steps 1..3 -o solve.gif`);
      await assertSameBytes();
    }
  },

  async "a killer's cages are drawn, by finger and by keyboard"() {
    await open({ job: "solve" }, PHONE);
    await unfold("#new-part");
    await page.select("#new-part [name=board]", "2x2");
    await page.click("#blank");
    await choose("mode", "cages");
    const cages = visitor.shell("sudoku-render --generate 1 --seed 1 --boxes 2x2 --rules killer -f prb").toString().match(/Cage.*/g);
    for (const [index, line] of cages.entries()) {
      for (const [, row, column] of line.matchAll(/r(\d)c(\d)/g)) await page.click(cell(+row, +column, 4));
      if (index === 0) {
        await page.type("#total", "99\n");
        await holds("#cage-notices", "must be from");
        await page.$eval("#total", (total) => total.select());
      }
      await page.keyboard.type(line.match(/\d+/)[0]);
      if (index % 2) await page.keyboard.press("Enter");
      else await page.click("#set-cage");
    }
    await holds("#cage-notices", "40 of 40");
    assert.deepEqual([await field("clues"), await violations(page)], [cages.join(";"), []]);
    await page.click("#show");
    await plays("cage");
  },

  async "a cage that was misread is corrected"() {
    await open({ job: "solve" });
    await upload("killer.png");
    await holds("#puzzle-notices", "407, but must be 405");
    await choose("mode", "cages");
    await page.click(cell(2, 1));
    await page.keyboard.type("15\n");
    await page.click("#confirm");
    await page.click("#show");
    await plays("cage");
  },

  async "a puzzle of any kind is generated"() {
    await open({ job: "solve" });
    await unfold("#new-part");
    await page.select("#new-part [name=board]", "2x3");
    await page.select("#new-part [name=variant]", "thermometer");
    await page.click("#generate");
    await holds("#command", "--boxes 2x3");
    assert.match(await grid(), /^[1-6.]{36}$/);
    assert.ok(await page.$("#clue-marks .thermometer"));
    await assertSameBytes();
  },

  async "every released address opens the same puzzle with the same choices"() {
    const progress = `2${EXAMPLE.slice(1)}`;
    const addresses = [
      [{ puzzle: ".3...4.2.1.....1", regions: "1222112313334444", lang: "de", walk: "1" }, "'.3...4.2.1.....1|1222112313334444' --walk --lang de -o solve.gif"],
      [{ puzzle: EXAMPLE, progress, hint: "1", theme: "dark", format: "pdf" }, `${EXAMPLE} --hint --progress ${progress} --theme dark -o hint.pdf`],
      [{ puzzle: EXAMPLE, steps: "3-6", format: "sheet-letter" }, `${EXAMPLE} --steps 3..6 --sheet 1 --paper letter -o worksheet.pdf`],
      [{ puzzle: EXAMPLE, diagonal: "1", windoku: "1", boxes: "3x3", format: "frames" }, `${EXAMPLE} --rules diagonal,windoku -o frames.zip`],
      [{ puzzle: EXAMPLE, delay: "300", size: "900", fold: "1", motion: "1" }, `${EXAMPLE} --delay 300 --size 900 --fold --motion -o solve.gif`],
    ];
    const words = (line) => line.replaceAll("ms ", " ").split(" ").sort();
    for (const [fields, line] of addresses) {
      await open(fields);
      await holds("#command", "sudoku-render");
      assert.deepEqual(words(await text("#command")), words(`sudoku-render ${line}`));
    }
  },

  async "in every language, every screen fits a phone, and axe finds nothing"() {
    for (const lang of ["en", "de", "es", "fr", "zh"]) {
      await open({ puzzle: EXAMPLE, steps: "3", lang }, PHONE);
      await page.$$eval("details", (parts) => parts.forEach((part) => (part.open = true)));
      for (const job of ["hint", "learn", "print", "solve"]) {
        await page.click(`[data-job=${job}]`);
        if (job === "solve") await page.click("#show").then(() => plays());
        assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth), `${lang} ${job}`);
        for (const frame of page.frames()) {
          const spilled = await frame.$$eval("button", (buttons) =>
            buttons.filter((button) => button.scrollWidth > button.clientWidth).map((button) => button.textContent));
          assert.deepEqual(spilled, []);
        }
        assert.deepEqual(await violations(page), [], `${lang} ${job}`);
      }
    }
  },
};
