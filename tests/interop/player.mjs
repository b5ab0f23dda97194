// Tries the pages of the current folder in a real browser: node player.mjs chromium|firefox-esr TITLE

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

import { launch, require, runCases, violations } from "./driver.mjs";

const [program, title] = process.argv.slice(2);
const DESKTOP = [1280, 720];
const SIZES = [DESKTOP, [375, 553], [600, 700], [667, 375]];

const { page } = await launch(program);

const text = (selector) => page.$eval(selector, (element) => element.textContent);
const hash = () => page.evaluate(() => location.hash);
const box = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function load(name, [width, height] = DESKTOP) {
  const [file, fragment] = name.split("#");
  await page.goto("about:blank");
  await page.setViewport({ width, height });
  await page.goto(pathToFileURL(file).href + (fragment ? `#${fragment}` : ""));
}

async function open(name, size) {
  await load(name, size);
  await page.waitForFunction(() => document.getElementById("counter").textContent !== "");
}

const cases = {
  async "keys, the list and the slider lead to the hard steps"() {
    await open("lesson.html#step=0");
    assert.equal(await text("h1"), title);
    const hard = await page.$$eval("#steps option", (options) =>
      options.filter((option) => option.text.includes("level")).map((option) => option.value));
    assert.ok(hard.length > 3);
    assert.equal((await page.$$("#marks span")).length, hard.length);
    for (const label of hard) {
      await press("]");
      assert.equal(await hash(), `#step=${parseInt(label)}`);
    }
    await press("End", "[", "[");
    assert.equal(await hash(), `#step=${parseInt(hard.at(-2))}`);
    await page.select("#steps", hard[1]);
    assert.ok(hard[1].includes(await text("#heading")));
  },

  async "a hard step opens into its beats, on a plain page too"() {
    for (const name of ["lesson.html", "reveal.html", "plain.html"]) {
      await open(`${name}#step=0`);
      await press("]", "]", "]");
      if (name !== "plain.html") await page.click("#parts");
      await press("ArrowRight");
      assert.match(await text("#counter"), /^Step 22 of \d+, part 2 of/, name);
      assert.equal(await hash(), "#step=22&part=2");
      assert.ok((await box(".sentence")).width > 200);
      await press("o");
      assert.doesNotMatch(await hash(), /part/);
    }
  },

  async "a page of questions waits, and Space, Down and Enter advance it"() {
    await open("reveal.html");
    assert.equal(await text("#play"), "Play");
    await press(" ");
    assert.match(await text(".sentence"), /\?$/);
    await press("ArrowDown", "Enter");
    assert.match(await text(".sentence"), /must be/);
    assert.equal(await text("#play"), "Play");
  },

  async "a page that only asks cannot be opened into an answer"() {
    await open("ask.html#step=22&part=3");
    await press("o");
    assert.match(await text("#counter"), /^Step 22 of \d+$/);
    assert.match(await text(".sentence"), /\?$/);
  },

  async "every frame has an address that leads back to it"() {
    await open("reveal.html#step=21");
    for (let frame = 0; frame < 5; frame++) {
      await press("ArrowRight");
      const [address, position] = [await hash(), await page.$eval("#scrub", (scrub) => scrub.value)];
      await open(`reveal.html${address}`);
      assert.equal(await page.$eval("#scrub", (scrub) => scrub.value), position);
    }
    for (const written of ["step=20", "step=20.", "step=20),", "step=20%22", "step-20", "20", "step=20&utm=x", "utm=x&step=20"]) {
      await open(`lesson.html#${written}`);
      assert.match(await text("#counter"), /^Step 20 of/, written);
    }
    await open("lesson.html#step=last!");
    assert.equal(await text("#heading"), "Solved");
    await open("lesson.html#step=22&part=3");
    assert.match(await text("#counter"), /part 3 of/);
    await open("lesson.html");
    await page.waitForFunction(() => /^#step=[1-9]/.test(location.hash));
  },

  async "Link copies the address of an answer, and stays on it"() {
    await open("reveal.html#step=1&frame=3");
    await page.click("#link");
    await page.waitForFunction(() => document.getElementById("link").textContent === "Copied");
    assert.match(await text(".sentence"), /must be/);
    await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
    await page.keyboard.down("Control");
    await press("v");
    await page.keyboard.up("Control");
    await page.waitForFunction(() => document.querySelector("textarea").value.endsWith("#step=1&frame=3"));
  },

  async "the sentence can be selected, and a tap starts nothing"() {
    await open("lesson.html#step=1");
    await page.click("#picture");
    const { left, top, right, bottom } = await box(".sentence");
    await page.mouse.move(left + 1, top + 12);
    await page.mouse.down();
    await page.mouse.move(right - 2, bottom - 12, { steps: 4 });
    await page.mouse.up();
    assert.equal(await page.evaluate(() => getSelection().toString().trim()), await text(".sentence"));
    assert.equal(await text("#play"), "Play");
  },

  async "zooming in never shrinks the board"() {
    let before = 0;
    for (const zoom of [1, 1.25, 2, 2.5]) {
      await open("lesson.html#step=1", DESKTOP.map((side) => side / zoom));
      const width = (await box("#frame")).width * zoom;
      assert.ok(width >= before - 2, `${width} px at ${zoom}, after ${before}`);
      before = width;
    }
  },

  async "at every size the sentence is in view, the controls fit a finger, and axe finds nothing"() {
    for (const size of SIZES) {
      for (const name of ["lesson.html#step=22", "lesson.html#step=22&part=6", "plain.html#step=3", "short.html#step=1"]) {
        const where = `${name} at ${size}`;
        await open(name, size);
        const pageSize = await page.$eval("html", (root) => [root.scrollWidth, root.scrollHeight]);
        assert.deepEqual(pageSize, size, where);
        if (!name.startsWith("plain")) {
          const [words, sentence] = [await box("#words"), await box("#paragraphs")];
          assert.ok((await box(".sentence")).top >= words.top - 1 && sentence.bottom <= words.bottom + 1, where);
        }
        for (const control of await page.$$("nav button, nav select, nav input, nav a")) {
          const { width, height } = await control.boundingBox();
          assert.ok(Math.min(width, height) >= 43.9, where);
        }
        assert.deepEqual(await violations(page), [], where);
      }
    }
  },

  async "a screen reader gets the board, and Back by its name"() {
    await open("lesson.html#step=1");
    const row = await page.$$eval("#cells tr:nth-child(6) > *", (cells) => cells.map((cell) => cell.textContent));
    assert.equal(row.join(" ").replaceAll("; marked", ""), "row 5 empty empty empty 7 1 3 9 empty empty");
    assert.equal(await page.$eval("#previous", (button) => button.ariaLabel ?? button.textContent), "Back");
  },

  async "a screen reader gets its language, a jigsaw's regions, and what a step marks"() {
    await open("jigsaw.html#step=1");
    const cells = await page.$$eval("#cells th, #cells td", (cells) => cells.map((cell) => cell.textContent));
    assert.deepEqual([cells[1], cells.includes("Zeile 2")], ["Spalte 1", true]);
    assert.match(cells.at(-1), /; \S+ \d/);
    assert.ok(cells.some((cell) => cell.endsWith("markiert")));
    await open("lesson.html#step=22");
    assert.match(await text("#cells"), /marked: \d.*struck out: \d|struck out: \d.*marked: \d/);
  },

  async "after a question, the parts come once, and Back leads to the question"() {
    await open("reveal.html#step=22");
    const question = await text(".sentence");
    await press("o", "ArrowLeft");
    assert.equal(await text(".sentence"), question);
    const addresses = [];
    while ((await hash()).startsWith("#step=22")) {
      await press("ArrowRight");
      addresses.push(await hash());
    }
    assert.deepEqual(addresses.slice(0, -1), addresses.slice(0, -1).map((_, index) => `#step=22&part=${index + 1}`));
  },

  async "on a small phone every hard step shows its conclusion, over two rows of controls"() {
    for (const name of ["lesson.html", "french.html"]) {
      await open(`${name}#step=0`, [375, 553]);
      assert.ok((await box("nav")).height < 110, name);
      for (let step = (await page.$$("#marks span")).length; step > 0; step--) {
        await press("]");
        assert.ok((await box("#paragraphs")).bottom <= (await box("#words")).bottom + 1, `${name}${await hash()}`);
      }
    }
  },

  async "the keys work in the list of steps and with AltGr, and focus shows on a pressed button"() {
    await open("lesson.html#step=21");
    await page.focus("#steps");
    await press("]", "o");
    assert.equal(await hash(), "#step=22&part=1");
    await page.evaluate(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "[", ctrlKey: true, altKey: true })));
    assert.doesNotMatch(await hash(), /step=22/);
    await open("lesson.html#step=22&part=1");
    await page.focus("#next-hard");
    await press("Tab");
    const { boxShadow, backgroundColor } = await page.$eval("#parts:focus", (button) => {
      const { boxShadow, backgroundColor } = getComputedStyle(button);
      return { boxShadow, backgroundColor };
    });
    assert.ok(boxShadow.includes("inset") && !boxShadow.includes(backgroundColor), boxShadow);
  },

  async "without scripts there are no controls"() {
    writeFileSync("still.html", '<iframe sandbox="allow-same-origin"></iframe>');
    await load("still.html");
    await page.$eval("iframe", (frame, player) => (frame.srcdoc = player), readFileSync("short.html", "utf8"));
    await page.waitForFunction(() => document.querySelector("iframe").contentDocument.querySelector("#cells"));
    assert.equal(await page.$eval("iframe", (frame) => frame.contentDocument.querySelector("nav").offsetHeight), 0);
  },

  async "motion is CSS, and only on the way forward"() {
    await open("lesson.html#step=21");
    await press("ArrowRight");
    const names = await page.$$eval("#frame > g", (groups) => groups.map((group) => getComputedStyle(group).animationName));
    assert.ok(["grow", "go", "draw"].every((name) => names.includes(name)));
    await press("ArrowLeft");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  },

  async "inside reveal.js, the deck gets the keyboard back"() {
    const reveal = pathToFileURL(dirname(require.resolve("reveal.js"))).href;
    writeFileSync("deck.html", `<!DOCTYPE html><link rel="stylesheet" href="${reveal}/reveal.css">
      <div class="reveal"><div class="slides">
      <section data-background-iframe="short.html#step=1" data-background-interactive></section>
      <section>Two</section><section>Three</section></div></div>
      <script src="${reveal}/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`);
    for (const keys of [["ArrowRight", "ArrowRight"], ["Escape", "ArrowRight"]]) {
      await load("deck.html");
      const player = await (await page.waitForSelector("iframe")).contentFrame();
      await player.waitForFunction(() => document.getElementById("counter")?.textContent);
      await page.mouse.click(300, 300);
      await page.waitForFunction(() => document.activeElement.tagName === "IFRAME");
      await press(keys[0]);
      if (keys[0] === "Escape") await page.waitForFunction(() => document.activeElement.tagName !== "IFRAME");
      await press(keys[1]);
      await page.waitForFunction(() => window.Reveal.getIndices().h === 1 && document.activeElement.tagName !== "IFRAME");
      await press("ArrowRight");
      await page.waitForFunction(() => window.Reveal.getIndices().h === 2);
    }
  },
};

await runCases(page, cases);
