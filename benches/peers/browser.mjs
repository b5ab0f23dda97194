// Prints the seconds from a click on Download to the file, for each of so many fresh loads of the web page:
// node browser.mjs chromium|firefox-esr SITE GRID ROUNDS

import { launch, serve } from "../../tests/interop/driver.mjs";

const [program, site, puzzle, rounds] = process.argv.slice(2);
const { address } = await serve(site);
const { browser, page } = await launch(program);
for (let round = 0; round < Number(rounds); round++) {
  await page.goto("about:blank");
  await page.goto(`${address}#puzzle=${puzzle}&lang=en`);
  await page.waitForFunction(() => document.getElementById("command").textContent);
  // A user takes a moment to click.
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const milliseconds = await page.evaluate(() => {
    const [saved, start] = [document.getElementById("saved"), performance.now()];
    document.getElementById("download").click();
    return new Promise((resolve) => {
      new MutationObserver(() => saved.querySelector("a") && resolve(performance.now() - start)).observe(saved, { childList: true });
    });
  });
  console.log(milliseconds / 1000);
}
await browser.close();
