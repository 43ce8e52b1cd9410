// The interface's language, which is apart from a list's.
import { languageOf, messagesOf, translatedTags } from "../../web/builder/translations.ts";
import {
  builtIn,
  button,
  chooseList,
  expect,
  key,
  keys,
  link,
  outOfView,
  pageUrl,
  puzzle,
  scrollsSideways,
  sizes,
  test,
} from "./support.ts";

const animalsTitles = { ar: "الحيوانات", de: "Tiere", es: "Animales", fr: "Animaux", pt: "Animais" };

for (const tag of translatedTags) {
  test(`a browser in ${tag} gets that interface and its Animals, on a small phone`, async ({ visit }) => {
    const [language, messages] = await Promise.all([languageOf(tag), messagesOf(tag)]);
    const clues = builtIn(`animals-${tag}`).map(([, clue]) => clue);
    const page = await visit(pageUrl, { locale: `${tag}-001`, viewport: sizes["a small phone"] });
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("html")).toHaveAttribute("dir", language.dir);
    expect(await scrollsSideways(page)).toBe(false);

    for (const game of ["hangman", "scramble"]) {
      await expect(link(page, messages[game])).toContainText(animalsTitles[tag]);
      await link(page, messages[game]).click();
      await page.locator(".clues").getByRole("button").click();
      await expect(page.locator(".clues bdi").first()).toBeVisible();
      expect(clues).toContain(await page.locator(".clues bdi").first().textContent());
      await expect.poll(() => outOfView(page.locator(".game").locator(".tile, button, input"))).toEqual([]);
      await button(page, messages.finish).click();
      await expect(button(page, messages.playAgain)).toBeVisible();
      await page.goBack();
    }
  });
}

test("a list keeps its own language and direction in an English interface", async ({ page }) => {
  await chooseList(page, "Español");
  await link(page, "Hangman").click();
  await expect(key(page, "ñ")).toBeVisible();
  await expect(puzzle(page).locator("[lang=es][dir=ltr]")).toBeVisible();
  await button(page, "Show clue").click();
  await expect(page.locator(".clues [lang=es]")).toBeVisible();
  await page.goBack();
  await chooseList(page, "العربية");
  await link(page, "Hangman").click();
  await expect(puzzle(page).locator("[lang=ar][dir=rtl]")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
});

test("the language changes in mid-round, stays changed, and counts in its own plurals", async ({ page }) => {
  const messages = await messagesOf("ar");
  await link(page, "Hangman").click();
  await expect(keys(page)).toHaveCount(26);
  await button(page, "Settings").click();
  await page.getByLabel("Wrong guesses allowed").selectOption("2");
  await page.getByLabel("Language").selectOption("ar");
  await expect(button(page, messages.close)).toBeVisible();
  await page.reload();
  await expect(page.getByRole("status")).toContainText(messages.missesLeft.two.replace("{n}", "2"));
  await expect(page.locator(".words")).toHaveAttribute("dir", "ltr");
});

for (const [locale, date] of [
  ["en-GB", "4 March 2027"],
  ["en-US", "March 4, 2027"],
  ["pt-BR", "4 de março de 2027"],
]) {
  test(`a summary is dated as in ${locale}`, async ({ visit }) => {
    const page = await visit(pageUrl, { locale });
    await page.clock.setFixedTime("2027-03-04T12:00");
    await page.goto(`${pageUrl}#/hangman/animals`);
    await page.locator(".actions button").last().click();
    await expect(page.getByText(date, { exact: true })).toBeVisible();
  });
}
