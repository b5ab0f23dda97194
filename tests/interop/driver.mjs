// Starting a real browser, serving a folder to it, and running cases in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";

export const require = createRequire(new URL("../../.ci/", import.meta.url));

/** `program` is chromium or firefox-esr. Its downloads go to the folder `downloads`. */
export async function launch(program) {
  const [isFirefox, downloadPath] = [program.startsWith("firefox"), resolve("downloads")];
  const own = isFirefox
    ? {
        browser: "firefox",
        extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloadPath, "pdfjs.disabled": true },
      }
    : { browser: "chrome", args: ["--no-sandbox"], downloadBehavior: { policy: "allow", downloadPath } };
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  const browser = await require("puppeteer-core").launch({ executablePath, timeout: 120_000, ...own });
  const page = await browser.newPage();
  // The machine may be busy with other tests.
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 90_000));
  return { browser, page };
}

/** The plainest of hosts: it serves a folder under /sudoku/, and knows no media type for WebAssembly.
 * A test may replace `host.edit`, which gets each file's name and bytes, and returns bytes or a promise of them. For
 * `undefined` the connection breaks.
 */
export async function serve(folder) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const host = { requests: [], edit: (name, bytes) => bytes };
  const server = createServer(async ({ url, method }, response) => {
    const name = url.replace(/^\/sudoku\//, "") || "index.html";
    const file = join(folder, name);
    host.requests.push({ name, method, file });
    const bytes = await host.edit(name, existsSync(file) ? readFileSync(file) : "");
    if (bytes === undefined) return response.destroy();
    response.writeHead(existsSync(file) ? 200 : 404, { "content-type": types[extname(file)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/sudoku/` });
}

/** What axe-core finds in a page and its frames. */
export async function violations(page) {
  const axe = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
  for (const frame of page.frames()) await frame.evaluate(axe);
  return page.evaluate(async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
}

/** An uncaught error in the page fails a case too. `ONLY` names a part of the cases' names, to run only those. */
export async function runCases(page, cases) {
  const errors = [];
  // Firefox reports it as the page's error when a load through the service worker is cut off by leaving the page.
  const isACutLoad = (error) => /^Failed to load ‘.*’\. A ServiceWorker intercepted/.test(error.message);
  page.on("pageerror", (error) => isACutLoad(error) || errors.push(error));
  for (const [name, run] of Object.entries(cases).filter(([name]) => name.includes(process.env.ONLY ?? ""))) {
    try {
      await run();
      assert.deepEqual(errors.splice(0), []);
    } catch (error) {
      console.error(`FAILED: ${name}\n${error.stack}\n`);
      process.exitCode = 1;
    }
  }
  await page.browser().close();
}
