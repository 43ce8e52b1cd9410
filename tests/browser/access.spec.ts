// WCAG 2.2 AA, by axe-core where it can tell and by play where it cannot.
import AxeBuilder from "@axe-core/playwright";
import { removeNewFeatures } from "../floor/remove.ts";
import {
  builtIn,
  button,
  changeSettings,
  expect,
  field,
  key,
  link,
  message,
  pageUrl,
  puzzle,
  scrollsSideways,
  startSecret,
  test,
  wordsByClue,
} from "./support.ts";
import { tour } from "./tour.ts";

const animals = builtIn("animals");

for (const [name, options] of Object.entries({
  "light, on a laptop": { colorScheme: "light" },
  "dark, on a small phone": { colorScheme: "dark", viewport: { width: 320, height: 568 } },
})) {
  test(`no screen has an axe-core violation: ${name}`, async ({ host, visit }) => {
    test.slow();
    // axe-core fetches style sheets and adds its own, which the page's policy would refuse.
    const page = await visit(host.url, { ...options, bypassCSP: true });
    const found = [];
    await tour(page, async (screen) => {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      found.push(...violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
    });
    expect(found).toEqual([]);
  });
}

// The tour is slow, so this one also stands in for an old browser.
test("at 400% zoom, with wider spacing and no new APIs, all works and nothing scrolls sideways", async ({
  host,
  visit,
}) => {
  const page = await visit(host.url, { viewport: { width: 320, height: 256 } });
  await removeNewFeatures(page);
  await page.reload();
  expect(await page.evaluate(() => ["".toWellFormed, [].with, document.body.moveBefore].some(Boolean))).toBe(false);
  await changeSettings(page, (dialog) => dialog.getByLabel("Wider spacing").check());
  await expect(page.locator("body")).not.toHaveCSS("letter-spacing", "normal");
  await tour(page, async (screen) => expect(await scrollsSideways(page), screen).toBe(false));
});

test("every move is announced with the puzzle spelled out, and the secret is not", async ({ page }) => {
  await startSecret(page, "cat");
  await page.keyboard.type("a");
  await expect(page.getByRole("status")).toHaveText("A is right! blank, A, blank. 7 wrong guesses left.");
  await page.keyboard.type("zyxwvu");
  await expect(page.getByRole("status")).toHaveText("There is no U. blank, A, blank. 1 wrong guess left.");
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(/\bcat\b|C, A|A, T/i);
  await page.keyboard.type("s");
  await expect(page.getByRole("status")).toHaveText("You lost! The answer is cat.");
});

async function tabTo(page, target) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
  await expect(target).toHaveCSS("outline-style", "solid");
}

test("the keyboard alone plays Hangman and Scramble, and the focus follows the play", async ({ page }) => {
  await tabTo(page, link(page, "Hangman"));
  await page.keyboard.press("Enter");
  const [word] = await wordsByClue(page, animals);
  await expect(field(page, "Type a letter")).toBeFocused();
  await tabTo(page, key(page, word[0]));
  await page.keyboard.press("Space");
  await page.keyboard.type(word.slice(1));
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(field(page, "Type a letter")).toBeFocused();

  await tabTo(page, button(page, "Settings"));
  await page.keyboard.press("Enter");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.type("q");
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();
  await expect(page.locator(".tried bdi")).toHaveCount(0);

  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await tabTo(page, link(page, "Scramble"));
  await page.keyboard.press("Enter");
  await page.keyboard.type(`${(await wordsByClue(page, animals)).join(" ")}\n`);
  await expect(message(page)).toContainText("Yes!");
  await page.keyboard.type("\nquit\n");
  await expect(page.getByRole("heading", { name: "Results", level: 1 })).toBeFocused();
});

test("moves are animated unless motion is to be reduced", async ({ visit }) => {
  for (const [reducedMotion, animation] of [
    ["no-preference", "turn"],
    ["reduce", "none"],
  ]) {
    const page = await visit(pageUrl, { reducedMotion });
    await startSecret(page, "cat");
    await page.keyboard.type("a");
    await expect(puzzle(page).locator(".letter")).toHaveCSS("animation-name", animation);
  }
});

test("with forced colours, states differ by more than colour", async ({ visit }) => {
  const page = await visit(pageUrl, { forcedColors: "active" });
  await startSecret(page, "cat");
  await page.keyboard.type("az");
  await expect(puzzle(page).locator(".hidden").first()).toHaveCSS("border-style", "dotted");
  await expect(key(page, "a")).toHaveCSS("outline-style", "solid");
  await expect(key(page, "b")).toHaveCSS("outline-style", "none");
  expect(await key(page, "z").evaluate((wrong) => getComputedStyle(wrong, "::after").borderTopWidth)).toBe("2px");
});
