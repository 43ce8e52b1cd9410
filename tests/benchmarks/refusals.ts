// Prints a table row for each kind of oversized input: how long the real page takes to refuse it under a memory cap.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { bringUnderCap, oversized } from "../browser/oversized.ts";

const tries = 3;

/** From the navigation, the picked file or the paste, to the message. */
function startStopwatch() {
  let start = 0;
  const restart = () => {
    start = performance.now();
  };
  for (const event of ["change", "paste"]) addEventListener(event, restart, true);
  navigation.addEventListener("navigate", restart);
  new MutationObserver(() => {
    const isRefused = [...document.querySelectorAll("[role=alert]")].some((alert) => /16 MB/.test(alert.textContent));
    if (isRefused) window.timeToRefuse ??= performance.now() - start;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function timeToRefuse(input) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    await page.addInitScript(startStopwatch);
    await (await bringUnderCap(page, input)).waitFor();
    return await page.evaluate(() => window.timeToRefuse);
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), "unsolved-refusals-"));
try {
  for (const [name, prepare] of Object.entries(oversized)) {
    const input = prepare(folder);
    const times = [];
    while (times.length < tries) times.push(await timeToRefuse(input));
    const median = times.sort((a, b) => a - b)[tries >> 1];
    console.log(`| ${name} | refused in ${Math.round(median)} ms | 1,000 ms |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
