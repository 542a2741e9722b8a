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
  ["?year=1984", "player", "mleka s"],
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
const devtools = await page.context().newCDPSession(page);
const [loads, waits, costs] = [[], [], []];

/** The processor time of the page's thread, in ms. Unlike the wait, it is not stretched by a busy machine. */
async function processorTime() {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
}

async function measure(keystroke) {
  const before = await processorTime();
  await keystroke();
  await page.waitForTimeout(200);
  costs.push((await processorTime()) - before);
}

await devtools.send("Performance.enable");
for (const [query, name, text] of typings) {
  await page.goto(pathToFileURL(join(resolve(folder), "index.html")).href + query);
  loads.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
  // From the key going down until the frame with the new rows has been painted.
  await page.evaluate(() => {
    let pressed = 0;
    window.times = [];
    addEventListener("beforeinput", () => {
      pressed = performance.now();
    });
    addEventListener("input", () => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => window.times.push(performance.now() - pressed);
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
  });
  await page.locator(`[name=${name}]`).focus();
  await page.waitForTimeout(500);
  for (const letter of text) await measure(() => page.keyboard.type(letter));
  console.log(`${text}: ${await page.evaluate(() => document.querySelector("[role=status]").textContent)}`);
  for (const _ of text) await measure(() => page.keyboard.press("Backspace"));
  waits.push(...(await page.evaluate(() => window.times)));
}
await browser.close();

function report(what, times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(0);
  console.log(`${what} (${times.length}): median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
}
report("Loading", loads);
report("Keystroke to paint", waits);
report("Processor time a keystroke, with the rows out of sight", costs);
