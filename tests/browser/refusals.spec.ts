// Input past a limit is refused by a page that has no memory to unpack it in.
import { mkdirSync } from "node:fs";
import { test as base } from "@playwright/test";
import { bringUnderCap, oversized, spareMegabytes } from "./oversized.ts";
import { expect, watch } from "./support.ts";

// A browser for each test, since the cap stays with its processes.
const test = base.extend({
  page: async ({ playwright, launchOptions, locale }, use) => {
    const browser = await playwright.chromium.launch(launchOptions);
    const page = await browser.newPage({ locale });
    const faults = watch(page.context());
    await use(page);
    await browser.close();
    expect(faults).toEqual([]);
  },
});

test.skip(process.platform !== "linux", "The cap is set with prlimit.");

for (const [name, prepare] of Object.entries(oversized)) {
  test(`${name} is refused under a memory cap`, async ({ page }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await expect(await bringUnderCap(page, prepare(outputDir))).toBeVisible();
    expect(await page.evaluate(canAllocate, 1)).toBe(true);
    expect(await page.evaluate(canAllocate, 2 * spareMegabytes), "the cap still holds").toBe(false);
  });
}

function canAllocate(megabytes) {
  try {
    return new ArrayBuffer(megabytes * 2 ** 20).byteLength > 0;
  } catch {
    return false;
  }
}
