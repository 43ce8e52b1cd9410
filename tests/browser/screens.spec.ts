// Every size that a classroom has.
import {
  answer,
  builtIn,
  button,
  changeSettings,
  chooseList,
  expect,
  field,
  keys,
  link,
  outOfView,
  pageUrl,
  puzzle,
  saveList,
  scrollsSideways,
  sizes,
  startSecret,
  test,
} from "./support.ts";

async function expectRoundInView(page) {
  await expect(puzzle(page)).toBeVisible();
  await expect
    .poll(() => outOfView(page.locator(".game").locator(".tile, .clues p, button:not([inert] *), input")))
    .toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
}

for (const [device, viewport] of Object.entries(sizes)) {
  test.describe(device, () => {
    test.use({ viewport });

    test("shows a whole round of each game", async ({ page }) => {
      for (const list of ["Tricky spellings", "العربية"]) {
        await chooseList(page, list);
        await link(page, "Hangman").click();
        await expectRoundInView(page);
        await page.goBack();
        await link(page, "Scramble").click();
        await expectRoundInView(page);
        await button(page, "Skip").click();
        await expectRoundInView(page);
        await page.goBack();
        await link(page, "Spell").click();
        await expectRoundInView(page);
        await answer(page, "x");
        await expect(page.locator(".lost")).toBeVisible();
        await expectRoundInView(page);
        await page.goBack();
      }
    });

    test("shows three of the longest built-in words, with their clues", async ({ page }) => {
      const longest = builtIn("tricky")
        .toSorted(([a], [b]) => b.length - a.length)
        .slice(0, 9);
      await saveList(page, "Longest", longest);
      await link(page, "Scramble").click();
      await expect(puzzle(page)).toBeVisible();
      while (!(await page.getByText("Find 3 words", { exact: true }).isVisible())) {
        await button(page, "Skip").click();
        const onward = page.getByRole("button", { name: /^(Next|See results)/ });
        const isLast = (await onward.textContent()).includes("See results");
        await onward.click();
        if (isLast) await button(page, "Play again").click();
        await expect(button(page, "Check")).toBeVisible();
      }
      await expect(page.locator(".clues p")).toHaveCount(3);
      await expectRoundInView(page);
    });

    test("breaks a phrase between its words only", async ({ page }) => {
      await startSecret(page, "the quick hippopotamus ran home");
      await expectRoundInView(page);
      const linesPerWord = await puzzle(page)
        .locator(".word")
        .evaluateAll((words) => words.map((word) => new Set([...word.children].map((tile) => tile.offsetTop)).size));
      expect(linesPerWord).toEqual([1, 1, 1, 1, 1]);
    });
  });
}

const keyboards = {
  "shrinks the window": (page, viewport, height) => page.setViewportSize({ ...viewport, height }),
  "shrinks only the visual viewport": (page, _, height) =>
    page.evaluate((value) => {
      Object.defineProperties(visualViewport, { height: { value }, offsetTop: { value: 40 } });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height),
};

for (const [manner, raise] of Object.entries(keyboards)) {
  for (const [device, heightLeft] of [
    ["a small phone", 270],
    ["a phone held sideways", 130],
  ]) {
    test(`on ${device}, a system keyboard that ${manner} leaves the puzzle in view`, async ({ visit }) => {
      for (const [game, name] of [
        ["hangman", "Type a letter"],
        ["scramble", "Answer"],
        ["spell", "Answer"],
      ]) {
        const page = await visit(`${pageUrl}#/${game}/animals`, { viewport: sizes[device], hasTouch: true });
        await expect(puzzle(page)).toBeVisible();
        await page.keyboard.press("8"); // Hangman shows its field on a touch screen only after a real key.
        await field(page, name).tap();
        await raise(page, sizes[device], heightLeft);
        await expect(page.locator(".typing")).toBeVisible();
        await expect.poll(() => outOfView(puzzle(page).locator(".tile").or(field(page, name)))).toEqual([]);
      }
    });
  }
}

test("keys can follow the language's keyboard, and letters can be capitals", async ({ page }) => {
  await changeSettings(page, async (dialog) => {
    await dialog.getByRole("radio", { name: "Keyboard" }).check();
    await dialog.getByRole("radio", { name: "CAPITALS" }).check();
  });
  await startSecret(page, "Été", "fr");
  await expect(page.locator(".key-row").first()).toHaveText("AZERTYUIOP");
  await page.keyboard.type("te");
  await expect(puzzle(page).locator(".tile")).toHaveText([..."ÉTÉ"]);

  await link(page, "Home").click();
  await startSecret(page, "Fuß", "de");
  await expect(keys(page)).toHaveText([..."QWERTZUIOPASDFGHJKLYXCVBNMß"]);
});

test("wide letters stay on their tiles", async ({ page }) => {
  await startSecret(page, "கௌரவம்", "ta");
  await page.keyboard.insertText("க");
  const tile = puzzle(page).locator(".letter");
  await expect(tile).toHaveText("கௌ");
  expect(await tile.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
