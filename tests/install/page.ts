// Plays an installed page in Chromium.
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { answer, builtIn, field, key, link, message, watch, wordsByClue } from "../browser/support.ts";

/** Opens `url` in a new browser. The page may log no error and ask nothing of another machine. */
export async function withPage(url, use) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  try {
    const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce" });
    const faults = watch(context);
    const page = await context.newPage();
    await page.goto(url);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

export const winEveryGame = (url) =>
  withPage(url, async (page) => {
    const animals = builtIn("animals");
    await link(page, "Hangman").click();
    await page.locator(".clues").waitFor();
    const [word] = await wordsByClue(page, animals);
    for (const letter of new Set(word)) await key(page, letter).click();
    await page.getByText("Congratulations!!").waitFor();

    for (const game of ["Scramble", "Spell"]) {
      await page.goBack();
      await link(page, game).click();
      await field(page, "Answer").waitFor();
      await answer(page, (await wordsByClue(page, animals)).join(" "));
      await message(page).filter({ hasText: "Yes!" }).waitFor();
    }
  });
