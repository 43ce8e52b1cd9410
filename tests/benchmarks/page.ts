// The built page in Chromium with its CPU slowed: its size, how soon it is playable, and how soon it answers a key.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { site } from "../browser/support.ts";
import { timeLoads } from "./cold-load.ts";
import { percentile, row, times } from "./figures.ts";
import { timePresses } from "./key-press.ts";
import { slowBrowser } from "./slow-browser.ts";

const loads = Number(process.env.LOADS ?? 11);
const schoolNetwork = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function ratio({ ours, plain }, fraction = 0.5) {
  const [page, baseline] = [percentile(ours, fraction), percentile(plain, fraction)];
  return `${times(page / baseline)} (${page.toFixed(0)} ms to ${baseline.toFixed(0)})`;
}

const html = readFileSync(`${site}/index.html`);
row("`index.html`, gzipped", `${(gzipSync(html).length / 1000).toFixed(1)} KB`, "300 KB");

const browser = await slowBrowser();
try {
  const board = `${browser.host("unsolved", html)}#/hangman/animals`;
  row(
    "Cold load to a painted board against one button: 1.6 Mbit/s, 150 ms, CPU slowed 4×",
    ratio(await timeLoads(browser, board, loads, schoolNetwork)),
    "2.5×",
  );
  row("The same with no network limit", ratio(await timeLoads(browser, board, loads)), "3×");
  const presses = await timePresses(browser, board, 10 * loads);
  row("Key press to paint against a static board, CPU slowed 4×: median", ratio(presses), "2×");
  row("The same, 95th percentile", ratio(presses, 0.95), "3×");
} finally {
  await browser.close();
}
