// Takes the README's picture from the built page: `node tests/browser/screenshot.ts`.
import { chromium } from "@playwright/test";
import { builtIn, key, link, pageUrl, puzzle, root, wordsByClue } from "./support.ts";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function picture(viewport, colorScheme, game, play) {
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce", hasTouch: true });
  await page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(11);
  });
  await page.goto(pageUrl);
  await link(page, game).click();
  await play(page, await wordsByClue(page, builtIn("animals")));
  await page.mouse.move(0, 0);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const laptop = await picture({ width: 1040, height: 640 }, "light", "Hangman", async (page, [word]) => {
  for (const letter of new Set(["s", "y", word.at(0), word.at(2), word.at(-1)])) await key(page, letter).click();
});
const phone = await picture({ width: 340, height: 640 }, "dark", "Scramble", async (page, [word]) => {
  for (const name of word.slice(0, 2))
    await puzzle(page).getByRole("button", { name, disabled: false }).first().click();
});

const sheet = await browser.newPage({ viewport: { width: 1400, height: 640 } });
await sheet.setContent(
  `<style>body { margin: 0; display: flex; gap: 20px } img { border-radius: 16px }</style>${laptop}${phone}`,
);
await sheet.screenshot({ path: `${root}/web/screenshot.png`, omitBackground: true });
await browser.close();
