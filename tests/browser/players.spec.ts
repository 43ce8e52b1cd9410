// Several people on one device.
import {
  button,
  downloadFrom,
  expect,
  field,
  giveName,
  guessesLeft,
  link,
  pageUrl,
  pickFile,
  test,
} from "./support.ts";

async function addPlayer(page, name) {
  await link(page, "Players").click();
  await button(page, "New player").click();
  await giveName(page, name);
}

/** Each hint costs a guess, which makes a game easy to know again. */
async function takeHints(page, count) {
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  for (let hint = 1; hint <= count; hint++) await button(page, "Hint").click();
  await link(page, "Home").click();
}

async function expectGame(page, name, left) {
  await link(page, "Players").click();
  await button(page, name).click();
  await link(page, "Hangman").click();
  await guessesLeft(page, left);
  await link(page, "Home").click();
}

test("each player has their own game, through a new name, a removal and its undo, and a backup", async ({
  page,
  visit,
}) => {
  await takeHints(page, 1);
  await addPlayer(page, "<b>Ana</b>");
  await takeHints(page, 2);
  await expectGame(page, "No name", 6);

  await link(page, "Players").click();
  await button(page, "Rename <b>Ana</b>").click();
  await field(page, "Name").fill("  Ana  María");
  await page.keyboard.press("Enter");
  await button(page, "Remove Ana María").click();
  await expect(button(page, "Undo")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ana|hangman:p/);
  await button(page, "Undo").click();
  await link(page, "Home").click();
  await expectGame(page, "Ana María", 5);

  await link(page, "My lists").click();
  const backup = await downloadFrom(page, "Download backup", "backup.json");
  expect(backup.text).not.toContain("Ana");
  const other = await visit(`${pageUrl}#/lists`);
  await pickFile(other, backup.path);
  await expect(other.getByText("2 players, with games and results")).toBeVisible();
  await button(other, "Add these lists").click();
  await expect(other).toHaveURL(/#\/lists$/);
  await link(other, "Home").click();
  await expectGame(other, "Ana María", 5);
  await expectGame(other, "No name", 6);
});

test("storage that is full is said so with the first move", async ({ page }) => {
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("Storage is full or blocked.");
  await button(page, "Hint").click();
  await guessesLeft(page, 5);
});
