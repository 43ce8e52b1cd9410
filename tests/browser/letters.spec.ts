// Other alphabets, in Chromium's own Intl, which knows fewer languages than Node's or ICU.
import { deflateSync } from "node:zlib";
import {
  answer,
  board,
  button,
  changeSettings,
  expect,
  expectBoard,
  field,
  giveName,
  guessesLeft,
  key,
  keys,
  link,
  message,
  pageUrl,
  puzzle,
  saveList,
  solve,
  startSecret,
  startTyped,
  test,
  wordsByClue,
} from "./support.ts";

for (const [language, phrase, guess, shown] of [
  ["fr", "crème brûlée", "e", "--è-e ----ée"],
  ["es", "piñón", "n", "----n"],
  ["gl", "piñón", "n", "----n"],
  ["nn", "båta", "a", "---a"],
  ["is", "bára", "a", "---a"],
  ["is", "bára", "á", "-á--"],
  ["sr-Latn", "čačak", "č", "č-č--"],
  ["ar", "سؤال", "و", "-ؤ--"],
  ["tr", "İZMİR", "i", "İ--İ-"],
  ["az", "İŞIQ", "ı", "--I-"],
  ["he", "מלחמים", "מ", "מ--מ-ם"],
  ["pa", "ਰਿੱਛ", "ਰ", "ਰਿੱ-"],
  ["en", "cafe\u0301", "e", "---e\u0301"],
  ["en", "R2-D2 don’t 👋🏽", "d", "-2-D2 d--’- 👋🏽"],
]) {
  test(`${language}: ${guess} in ${phrase}`, async ({ page }) => {
    await startSecret(page, phrase, language);
    await key(page, guess).click();
    await expectBoard(page, shown);
  });
}

for (const [language, phrase, letters] of [
  ["fr", "crème brûlée", "crembul"],
  ["en", "Fuß", "fuß"],
  ["en", "cœur", "cœur"],
  ["en", "Łódź", "lodz"],
  ["en", "привет", "привет"],
  ["el", "Γάτος", "γατοσ"],
  ["ja", "がっこう", "がつこう"],
  ["zh", "熊猫", "熊猫"],
  ["ko", "고양이", "고양이"],
  ["ar", "زرافة", "زرافة"],
]) {
  test(`${language}: the screen keys win ${phrase}, among decoys`, async ({ page }) => {
    await startSecret(page, phrase, language);
    const beyondAToZ = (text) => [...text].filter((letter) => !/[a-z]/.test(letter)).length;
    const offered = (await keys(page).allTextContents()).join("");
    expect(beyondAToZ(offered)).toBeGreaterThanOrEqual(2 * beyondAToZ(letters));
    for (const letter of letters) await key(page, letter).click();
    await expect(page.getByText("Congratulations!!")).toBeVisible();
    await guessesLeft(page, 7);
  });
}

test("Spanish has an Ñ key and English has none", async ({ page }) => {
  await startSecret(page, "gato", "es");
  await expect(keys(page)).toHaveText([..."abcdefghijklmnñopqrstuvwxyz"]);
  await page.getByRole("link", { name: "Home" }).click();
  await startSecret(page, "piñata", "en");
  await expect(keys(page)).toHaveCount(26);
});

test("a letter of another script costs nothing, and the page says why", async ({ page }) => {
  await startSecret(page, "cat");
  await field(page, "Type a letter").fill("с");
  await expect(message(page)).toContainText("That letter is from another alphabet.");
  await guessesLeft(page, 7);
});

test("a list's long letters are tiles and keys, and can be typed", async ({ page }) => {
  const list = { title: "Phonics", language: "en", letters: ["sh", "igh"], entries: [["sights", ""]] };
  const handout = JSON.stringify({ games: ["hangman"], rules: {}, lists: [list] });
  await page.goto(`${pageUrl}#/open/1.${deflateSync(handout).toString("base64url")}z`);
  await giveName(page);
  await link(page, "Hangman").click();
  await expectBoard(page, "----");
  await page.keyboard.type("ighs");
  await expectBoard(page, "-igh--");
  await expect(page.getByText("Press Enter for s, or keep typing.")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectBoard(page, "sigh-s");
  await key(page, "sh").click();
  await guessesLeft(page, 6);
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  expect(await key(page, "igh").evaluate(overflows)).toBe(false);
  expect(await puzzle(page).locator(".tile", { hasText: "igh" }).evaluate(overflows)).toBe(false);
});

/** The tiles from left to right on the screen, with `-` for a hidden one. */
const asSeen = (page) =>
  puzzle(page)
    .locator(".tile")
    .evaluateAll((all) => all.sort((a, b) => a.offsetLeft - b.offsetLeft).map((tile) => tile.textContent || "-"));

for (const [language, phrase, guesses, seen] of [
  ["he", "שנת 2024", "ש", ["2024", "--", "ש"]],
  ["he", "עד 12:30", "ע", ["12:30", "-", "ע"]],
  ["he", "גן my app", "גma", ["m-", "a--", "-", "ג"]],
  ["en", "say שלום", "sש", ["s--", "---", "ש"]],
]) {
  test(`each part of ${phrase} runs its own way, hidden or not`, async ({ page }) => {
    await page.setViewportSize({ width: 1920, height: 400 });
    await startSecret(page, phrase, language);
    for (const letter of guesses) await key(page, letter).click();
    await expect.poll(() => asSeen(page)).toEqual([...seen.join("")]);
  });
}

test("a Latin word at the head of a Hebrew list turns only itself round", async ({ page }) => {
  const mixed = [
    ["wifi", "network"],
    ["שלום", "peace"],
    ["מחשב", "computer"],
  ];
  await saveList(page, "Mixed", mixed);
  await link(page, "Hangman").click();
  const directions = {};
  for (let round = 0; round < 3; round++) {
    const [word] = await wordsByClue(page, mixed);
    directions[word] = await puzzle(page).locator(".words").getAttribute("dir");
    await expect(page.locator(".keys > div")).toHaveAttribute("dir", "rtl");
    await solve(page, word);
    if (round < 2) await button(page, "Next").click();
  }
  expect(directions).toEqual({ wifi: "ltr", שלום: "rtl", מחשב: "rtl" });
});

test.describe("on a Swedish device", () => {
  test.use({ locale: "sv-SE" });
  test("a language without a collation does not borrow the device's", async ({ page }) => {
    await startSecret(page, "åa", "sq");
    await key(page, "a").click();
    await expectBoard(page, "åa");
  });
});

for (const accentsCount of [false, true]) {
  test(`CREPE for crêpe is ${accentsCount ? "wrong when accents count" : "right"}`, async ({ page }) => {
    await changeSettings(page, (dialog) => dialog.getByLabel("Accents count").setChecked(accentsCount));
    await startTyped(page, "crêpe ox yak newt giraffe", "fr");
    await page.getByLabel("One word").check();
    while (!(await board(page)).includes("ê")) {
      await button(page, "Skip").click();
      await button(page, "Next").click();
      await expect(field(page, "Answer")).toBeEditable();
    }
    await answer(page, "CREPE");
    await expect(message(page)).toContainText(accentsCount ? "Nope!" : "Yes!");
    await expectBoard(page, "crêpe");
  });
}
