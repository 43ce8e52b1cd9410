// Other alphabets, in Chromium's own Intl, which knows fewer languages than Node's or ICU.
import {
  answer,
  board,
  button,
  changeSettings,
  expect,
  expectBoard,
  field,
  guessesLeft,
  key,
  keys,
  message,
  puzzle,
  startSecret,
  startTyped,
  test,
} from "./support.ts";

for (const [language, phrase, guess, shown] of [
  ["fr", "crème brûlée", "e", "--è-e ----ée"],
  ["es", "piñón", "n", "----n"],
  ["gl", "piñón", "n", "----n"],
  ["nn", "båta", "a", "---a"],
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
  ["ar", "زرافة", "زرافت"],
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

test("Hebrew tiles run from right to left, and a number in them does not", async ({ page }) => {
  await startSecret(page, "שנת 2024", "he");
  const tiles = await puzzle(page)
    .locator(".tile")
    .evaluateAll((all) => all.map((tile) => [tile.getBoundingClientRect().x, tile.textContent || "-"]));
  expect(tiles[0][0]).toBeGreaterThan(tiles[1][0]);
  const digits = tiles.slice(3).sort(([a], [b]) => a - b);
  expect(digits.map(([, text]) => text).join("")).toBe("2024");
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
