// Times the search of a built site, keystroke by keystroke: node web/archive/bench.mjs SITE

import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: node web/archive/bench.mjs SITE");
  process.exit(2);
}

/** Each is a starting address, a field, and what is typed into it. They suit generated games. */
const typings = [
  ["", "q", "mleka sla cup 19"],
  ["", "q", "game 4711"],
  ["", "q", "李山 round 3"],
  ["?sort=-white&result=black", "q", "a e 1 m cup"],
  ["?year=1984", "player", "mmoka sto"],
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
const loads = [];
const strokes = [];
for (const [query, name, text] of typings) {
  await page.goto(pathToFileURL(join(resolve(folder), "index.html")).href + query);
  loads.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
  // From the key going down until the new rows are laid out.
  await page.evaluate(() => {
    let pressed = 0;
    window.times = [];
    addEventListener("beforeinput", () => {
      pressed = performance.now();
    });
    addEventListener("input", () => {
      document.body.getBoundingClientRect();
      window.times.push(performance.now() - pressed);
    });
  });
  await page.locator(`[name=${name}]`).pressSequentially(text, { delay: 150 });
  console.log(`${text}: ${await page.getByRole("status").textContent()}`);
  for (const _ of text) await page.keyboard.press("Backspace", { delay: 150 });
  strokes.push(...(await page.evaluate(() => window.times)));
}
await browser.close();

const at = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(0);
console.log(`Loading: median ${at(loads, 0.5)} ms`);
console.log(
  `${strokes.length} keystrokes: median ${at(strokes, 0.5)} ms, 95th percentile ${at(strokes, 0.95)} ms, slowest ${at(strokes, 1)} ms`,
);
