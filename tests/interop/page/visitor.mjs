// A visitor of the built page, in the browser and on the site that the arguments name.
// The current folder holds the puzzles and pictures, and $RENDER names the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, serve } from "../driver.mjs";

export const [program, site] = process.argv.slice(2);
export const DESKTOP = [1280, 800];
export const PHONE = [360, 640];
export const host = await serve(site);
mkdirSync("downloads", { recursive: true });
export const { page } = await launch(program);

export const shell = (line) => execFileSync("sh", ["-c", line.replace(/^sudoku-render/, '"$RENDER" -q')]);
export const lineOf = (name) => shell(`sudoku-render ${name}.prb -f prb`).toString().replace(/\s/g, "").replaceAll("_", ".");
export const [EXAMPLE, HARD] = ["example", "inkala-2012"].map(lineOf);

export const text = (selector) => page.$eval(selector, (element) => element.textContent);
export const cell = (row, column, size = 9) => `#grid button:nth-child(${size * (row - 1) + column})`;
export const grid = () => page.$$eval("#grid button", (cells) => cells.map((cell) => cell.textContent || ".").join(""));
export const field = (name) => page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), name);
export const isShown = (selector) => page.$eval(selector, (element) => element.checkVisibility());
export const focused = () => page.evaluate(() => document.activeElement.id);
export const box = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
export const choose = (name, value) => page.click(`[name=${name}][value="${value}"]`);
export const unfold = (selector) => page.$eval(selector, (part) => (part.open = true));
export const gridHolds = (line) =>
  page.waitForFunction((line) => [...document.querySelectorAll("#grid button")].map((cell) => cell.textContent || ".").join("") === line, {}, line);

/** The numbers of the marked cells, from 0. */
export function marked() {
  return page.$$eval("#grid button", (cells) => cells.flatMap((cell, index) => (cell.dataset.mark ? [index] : [])));
}

export async function holds(selector, phrase) {
  const hasIt = (selector, phrase) => document.querySelector(selector)?.textContent.includes(phrase);
  await page.waitForFunction(hasIt, {}, selector, phrase).catch(async () => assert.fail(`no "${phrase}" in: ${await text(selector)}`));
}

/** Waits until the only player shows this phrase anywhere in its text. */
export function plays(phrase = "") {
  return page.waitForFunction((phrase) => {
    const [frame, another] = document.querySelectorAll("iframe");
    return frame?.className === "" && !another && frame.contentDocument.querySelector("main").textContent.includes(phrase);
  }, {}, phrase);
}

export const caption = () => page.$eval("iframe", (frame) => frame.contentDocument.getElementById("caption").textContent);

export async function open(fields = {}, [width, height] = DESKTOP, { address } = host) {
  await page.goto("about:blank");
  await page.setViewport({ width, height });
  await page.goto(`${address}#${new URLSearchParams(fields)}`);
  await page.waitForSelector("#page", { visible: true });
}

export async function withControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Into the browser's own clipboard, which a made-up event would not try. */
export async function copy(content) {
  await page.evaluate((value) => {
    const area = document.body.appendChild(Object.assign(document.createElement("textarea"), { id: "copied", value }));
    area.focus();
    area.select();
  }, content);
  await withControl("c");
  await page.$eval("#copied", (area) => area.remove());
}

export async function paste(content, target = cell(1, 1)) {
  await copy(content);
  await page.focus(target);
  await withControl("v");
}

export async function upload(name) {
  await (await page.$("#file")).uploadFile(resolve(name));
}

/** Waits for the browser to save the file that is ready, and returns its name and bytes. */
export async function savedFile() {
  const name = await (await page.waitForSelector("#saved a")).evaluate((link) => link.download);
  const path = `downloads/${name}`;
  const isWhole = () => existsSync(path) && statSync(path).size > 0 && readdirSync("downloads").length === 1;
  for (let tries = 0; !isWhole() && tries < 600; tries++) await sleep(100);
  const bytes = readFileSync(path);
  rmSync(path);
  return { name, bytes };
}

/** Downloads, and compares the bytes with those that a command line makes. By default it is the page's own. */
export async function assertSameBytes(line) {
  // A note that comes with the command may move the button.
  await holds("#command", "sudoku-render");
  await page.click("#download");
  const { name, bytes } = await savedFile();
  line ??= await text("#command");
  const clues = await field("clues");
  if (clues) writeFileSync("puzzle.prb", `${await field("puzzle")}\n${clues.replaceAll(";", "\n")}\n`);
  shell(line);
  assert.ok(bytes.equals(readFileSync(name)), line);
}
