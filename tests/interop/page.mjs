// Tries the built web page in a real browser, against the command: node page.mjs chromium|firefox-esr SITE
// The current folder holds the puzzles and pictures, and $RENDER names the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { launch, runCases, serve, violations } from "./driver.mjs";

const [program, site] = process.argv.slice(2);
const DESKTOP = [1280, 800];
const PHONE = [360, 640];
const { address, requests } = await serve(site);
mkdirSync("downloads");
const { page } = await launch(program);

const shell = (line) => execFileSync("sh", ["-c", line.replace(/^sudoku-render/, '"$RENDER" -q')]);
const lineOf = (name) => shell(`sudoku-render ${name}.prb -f prb`).toString().replace(/\s/g, "").replaceAll("_", ".");
const [EXAMPLE, HARD] = ["example", "inkala-2012"].map(lineOf);

const text = (selector) => page.$eval(selector, (element) => element.textContent);
const cell = (row, column) => `#grid input:nth-child(${9 * (row - 1) + column})`;
const grid = () => page.$$eval("#grid input", (cells) => cells.map((cell) => cell.value || ".").join(""));
const marked = () =>
  page.$$eval("#grid [aria-invalid=true]", (cells) => cells.map((cell) => cell.getAttribute("aria-label")));
const holds = (selector, phrase) =>
  page.waitForFunction((selector, phrase) => document.querySelector(selector).textContent.includes(phrase), {}, selector, phrase);

/** Waits until the only player has drawn a frame with this phrase anywhere in its text. */
function plays(phrase = "") {
  return page.waitForFunction((phrase) => {
    const [frame, another] = document.querySelectorAll("iframe");
    const player = frame?.contentDocument;
    const isDrawn = player?.getElementById("counter")?.textContent && player.getElementById("link").hidden;
    return !another && isDrawn && player.querySelector("main").textContent.includes(phrase);
  }, {}, phrase);
}

async function open(fields = {}, [width, height] = DESKTOP) {
  await page.goto("about:blank");
  await page.setViewport({ width, height });
  await page.goto(`${address}#${new URLSearchParams(fields)}`);
  await holds("#command", "sudoku-render");
}

async function paste(content) {
  await page.$eval("#paste-part", (part) => (part.open = true));
  await page.focus("#text");
  // The browser's own clipboard, which a made-up event would not try.
  await page.$eval("#text", (field, content) => Object.assign(field, { value: content }).select(), content);
  await page.keyboard.down("Control");
  await page.keyboard.press("x");
  await page.focus(cell(1, 1));
  await page.keyboard.press("v");
  await page.keyboard.up("Control");
}

async function upload(name) {
  await (await page.$("#file")).uploadFile(resolve(name));
}

/** The name of the file that the browser has saved in `downloads`. */
async function download() {
  await page.click("#download");
  const name = await (await page.waitForSelector("#saved a")).evaluate((link) => link.download);
  const path = `downloads/${name}`;
  const isWhole = () => existsSync(path) && statSync(path).size > 0 && shell("ls downloads").toString() === `${name}\n`;
  for (let tries = 0; !isWhole() && tries < 600; tries++) await sleep(100);
  return name;
}

/** Downloads, and compares the bytes with those that a command line makes. By default it is the page's own. */
async function assertSameBytes(line) {
  const name = await download();
  line ??= await text("#command");
  shell(line);
  assert.ok(readFileSync(`downloads/${name}`).equals(readFileSync(name)), line);
  rmSync(`downloads/${name}`);
}

const cases = {
  async "the first load is under 2 MB compressed, and shows a solve"() {
    await open();
    await plays();
    const files = new Set(requests.map(({ file }) => file));
    const size = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    console.log(`first load: ${size} bytes in ${files.size} files`);
    assert.ok(size < 2_000_000);
  },

  async "a pasted puzzle gives the command's GIF"() {
    await open();
    await paste(readFileSync("example.prb", "utf8"));
    await holds("#command", EXAMPLE);
    assert.equal(await grid(), EXAMPLE);
    await assertSameBytes("sudoku-render example.prb -o solve.gif");
  },

  async "a photo lands in the grid and gives the command's GIF"() {
    await open();
    await upload("photo.jpg");
    await holds("#command", EXAMPLE);
    await holds("#notices", "Compare the grid");
    await assertSameBytes("sudoku-render photo.jpg -o solve.gif");
  },

  async "a doubtful photo is solved only once it has been checked"() {
    await open({ puzzle: HARD });
    await upload("misprint.png");
    await page.waitForSelector("#confirm", { visible: true });
    const place = EXAMPLE.indexOf("9");
    assert.deepEqual(await marked(), [`Row 1, column ${place + 1}`]);
    assert.deepEqual([await page.$("iframe"), await violations(page)], [null, []]);
    assert.ok((await page.evaluate(() => location.hash)).includes(HARD));
    await page.type(cell(1, place + 1), EXAMPLE[place]);
    await page.click("#confirm");
    await plays();
    assert.equal(await grid(), EXAMPLE);
  },

  async "every format, with every choice, is what the command on show makes"() {
    const choices = { lang: "zh", theme: "dark", delay: "500", size: "854x480", fold: "1", walk: "1", motion: "1" };
    await open({ puzzle: lineOf("level-5"), steps: "hard", ...choices });
    for (const format of await page.$$eval("[name=format] option", (options) => options.map(({ value }) => value))) {
      await page.select("[name=format]", format);
      await holds("#command", { frames: "frames.zip", "sheet-a4": "--sheet", "sheet-letter": "letter" }[format] ?? `.${format}`);
      await assertSameBytes();
    }
  },

  async "other boards keep their rules"() {
    for (const name of ["jigsaw", "windoku", "6x6", "12x12"]) {
      await open({ steps: "1..3" });
      await plays();
      const before = await text("#command");
      await upload(`${name}.prb`);
      await page.waitForFunction((before) => document.querySelector("#command").textContent !== before, {}, before);
      await assertSameBytes(`sudoku-render ${name}.prb --steps 1..3 -o solve.gif`);
      await assertSameBytes();
    }
  },

  async "a puzzle is typed by keyboard, with errors at their cells, and the address brings it back"() {
    await open({ puzzle: ".".repeat(81) });
    await page.type(cell(1, 1), "5x 5");
    await holds("#notices", "the givens clash: r1c1 and r1c3");
    assert.deepEqual(await marked(), ["Row 1, column 1", "Row 1, column 3"]);
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("Home");
    await page.keyboard.type(EXAMPLE.replaceAll(".", " "));
    await holds("#command", EXAMPLE);
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), "open");
    await page.select("[name=lang]", "de");
    await plays("Zurück");
    await page.reload();
    await plays("Zurück");
    assert.deepEqual([await grid(), await marked(), await text("#download")], [EXAMPLE, [], "Herunterladen"]);
    assert.equal(await page.$eval("html", (root) => root.lang), "de");
  },

  async "a hint starts from the user's own digits, and finds a wrong one"() {
    await open({ puzzle: EXAMPLE });
    await page.click("#own");
    await page.type(cell(5, 5), "2");
    await holds("#notices", "r5c5");
    await page.click("[name=hint]");
    await plays("mistake");
    await assertSameBytes(`${await text("#command")}; [ $? = 5 ]`);
  },

  async "own digits stay own after a reload, Clear takes them first, and Back undoes it"() {
    const progress = `2${EXAMPLE.slice(1)}`;
    await open({ puzzle: EXAMPLE, progress });
    await page.click("#clear");
    assert.deepEqual([await grid(), await page.$eval("#own", (box) => box.checked)], [EXAMPLE, true]);
    await page.click("#clear");
    await page.keyboard.type("12");
    assert.equal(await grid(), "12".padEnd(81, "."));
    await holds("#notices", "more than one solution");
    await page.evaluate(() => history.go(-2));
    await holds("#command", `--progress ${progress}`);
  },

  async "a pasted address of the page brings its rules and choices"() {
    await open({ puzzle: EXAMPLE });
    await paste(`https://example.org/#lang=fr&puzzle=${lineOf("6x6")}&boxes=2x3&walk=1`);
    await holds("#command", "--walk --lang fr --boxes 2x3");
  },

  async "a dropped file is read"() {
    await open({ puzzle: HARD });
    await page.$eval("#grid", (grid, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "dropped.txt"));
      grid.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, EXAMPLE);
    await holds("#command", EXAMPLE);
  },

  async "a puzzle is generated"() {
    await open({ puzzle: EXAMPLE });
    await page.click("#new-part summary");
    await page.select("#board", "2x3");
    await page.click("#generate");
    await holds("#command", "--boxes 2x3");
    assert.match(await grid(), /^[1-6.]{36}$/);
    await assertSameBytes();
  },

  async "long work shows its progress and can be cancelled"() {
    await open({ puzzle: HARD, walk: "1", motion: "1", format: "apng", size: "1920x1080" });
    await page.click("#download");
    await page.waitForFunction(() => document.querySelector("#download-work:not([hidden]) progress")?.value > 0);
    await page.click("#download-work button");
    await page.waitForSelector("#download-work", { hidden: true });
    await page.select("[name=format]", "srt");
    await holds("#command", ".srt");
    await assertSameBytes();
  },

  async "users' text stays text"() {
    const markup = "<img src=x onerror=alert(1)>";
    await open({ puzzle: EXAMPLE, theme: markup, [markup]: "1" });
    await holds("#notices", `no theme named "${markup}"`);
    await holds("#notices", `mean nothing here:${markup}`);
    writeFileSync(`${markup}.txt`, markup);
    await upload(`${markup}.txt`);
    await holds("#notices", `${markup}.txt`);
    assert.equal((await page.$$("img")).length, 1);
  },

  async "in every language, on a desktop and a phone, it fits and axe finds nothing"() {
    for (const [lang, size] of ["en", "de", "es", "fr", "zh"].flatMap((lang) => [[lang, DESKTOP], [lang, PHONE]])) {
      await open({ puzzle: EXAMPLE, steps: "3", lang }, size);
      await plays();
      await page.$$eval("details", (parts) => parts.forEach((part) => (part.open = true)));
      assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth), `${lang} at ${size}`);
      for (const frame of page.frames()) {
        const spilled = await frame.$$eval("button", (buttons) =>
          buttons.filter((button) => button.scrollWidth > button.clientWidth).map((button) => button.textContent));
        assert.deepEqual(spilled, []);
      }
      assert.deepEqual(await violations(page), [], `${lang} at ${size}`);
    }
  },

  async "only the page's own files are asked for, and no other host can be"() {
    assert.deepEqual(requests.filter(({ method, file }) => method !== "GET" || !existsSync(file)), []);
    const policy = await page.$eval("meta[http-equiv]", (meta) => meta.content);
    assert.ok(policy.startsWith("default-src 'none'") && !/\*|http/.test(policy));
  },
};

await runCases(page, cases);
