import {
  board,
  builtIn,
  button,
  changeSettings,
  expect,
  expectBoard,
  field,
  guessesLeft,
  key,
  keys,
  link,
  lose,
  message,
  solve,
  startSecret,
  test,
  wordsByClue,
} from "./support.ts";

const animals = builtIn("animals");

test("one click starts a built-in word, which the screen keys win", async ({ page }) => {
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  await expect(keys(page)).toHaveText([..."abcdefghijklmnopqrstuvwxyz"]);
  const [word] = await wordsByClue(page, animals);
  await expectBoard(page, "-".repeat(word.length));
  for (const letter of new Set(word)) await key(page, letter).click();
  await expect(page.getByText("Congratulations!!")).toBeVisible();
  await expectBoard(page, word);
  await button(page, "Next").click();
  expect(await wordsByClue(page, animals)).not.toEqual([word]);
});

test("the seventh miss loses, and the answer stays until the player moves on", async ({ page }) => {
  await link(page, "Hangman").click();
  const [word] = await wordsByClue(page, animals);
  await lose(page, word);
  await expect(page.getByText("You lost!")).toBeVisible();
  await expect(page.locator(".balloon:not(.popped)")).toHaveCount(0);
  await page.keyboard.type("abc");
  await page.reload();
  await expectBoard(page, word);
  await page.keyboard.press("Enter");
  await guessesLeft(page, 7);
});

test("the real keyboard plays the reference run, and a repeat or a digit costs nothing", async ({ page }) => {
  await startSecret(page, "hello.");
  await page.keyboard.type("heldl");
  await expect(message(page)).toContainText("You have tried L already.");
  await page.keyboard.type("8");
  await expect(message(page)).toContainText("That is not one letter.");
  await page.keyboard.type("O");
  await expectBoard(page, "hello.");
  await guessesLeft(page, 6);
  await expect(page.locator(".tried bdi")).toHaveText([..."heldo"]);
  await expect(page.getByText("Congratulations!!")).toBeVisible();
});

test("a secret phrase is masked, and then gone from the page", async ({ page }) => {
  await link(page, "Secret phrase").click();
  const secret = field(page, "Secret phrase");
  await secret.fill("xylophone quartz");
  await expect(secret).toHaveCSS("-webkit-text-security", "disc");
  await button(page, "Show").click();
  await expect(secret).toHaveCSS("-webkit-text-security", "none");
  await button(page, "Start").click();
  await expectBoard(page, "--------- ------");
  const everywhere = [await page.content(), await page.title(), page.url(), await page.locator("body").ariaSnapshot()];
  expect(everywhere.join()).not.toMatch(/xylophone quartz/);
  await page.goBack();
  await expect(secret).toHaveValue("");
});

test("a phrase with no letter, or too many, is refused and kept", async ({ page }) => {
  await link(page, "Secret phrase").click();
  for (const [phrase, reason] of [
    ["2024", "at least one letter"],
    ["a".repeat(501), "500 characters"],
  ]) {
    await field(page, "Secret phrase").fill(phrase);
    await button(page, "Start").click();
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(field(page, "Secret phrase")).toHaveValue(phrase);
  }
});

test("the same wrong solution twice is one miss, and the right one wins", async ({ page }) => {
  await startSecret(page, "Polar bear!");
  await solve(page, "solar pear");
  await solve(page, "Solar  pear");
  await expect(message(page)).toContainText("You have tried that already.");
  await guessesLeft(page, 6);
  await field(page, "The whole answer").fill("polar bear");
  await page.keyboard.press("Enter");
  await expectBoard(page, "Polar bear!");
  await expect(page.getByText("Congratulations!!")).toBeVisible();
});

test("a hint costs a miss, but never the last", async ({ page }) => {
  await changeSettings(page, (dialog) => dialog.getByLabel("Wrong guesses allowed").selectOption("2"));
  await startSecret(page, "abcdef");
  await button(page, "Hint").click();
  await guessesLeft(page, 1);
  await button(page, "Hint").click({ force: true });
  await expect(message(page)).toContainText("cannot take your last guess");
  expect((await board(page)).replaceAll("-", "")).toHaveLength(1);
});

test("settings switch the picture and the clues in mid-round", async ({ page }) => {
  await link(page, "Hangman").click();
  const [word] = await wordsByClue(page, animals);
  await changeSettings(page, async (dialog) => {
    await dialog.getByLabel("Classic").check();
    await dialog.getByLabel("Show clues").uncheck();
  });
  await expect(page.locator(".clues p")).toHaveCount(0);
  await expect(page.locator(".gallows path")).toHaveCount(5);
  await lose(page, word);
  await expect(page.locator(".gallows path")).toHaveCount(12);
});

test("a double click buys one hint", async ({ page }) => {
  await startSecret(page, "abcdef");
  await button(page, "Hint").dblclick();
  await page.keyboard.type("z");
  await expect(page.locator(".tried bdi")).toHaveCount(2);
});

test("a player who presses Enter after each letter still sees the result", async ({ page }) => {
  await page.clock.install();
  await startSecret(page, "ox");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.type("o\nx\n");
  await expect(page.getByText("Congratulations!!")).toBeVisible();
  await page.clock.runFor(1000);
  await expect(button(page, "New phrase")).toBeFocused();
});

test("finishing by mistake loses nothing", async ({ page }) => {
  await link(page, "Hangman").click();
  await button(page, "Hint").click();
  const begun = await board(page);
  await button(page, "Finish").click();
  await button(page, "Carry on").click();
  await expectBoard(page, begun);
});

test("a secret phrase cannot be reached through another screen", async ({ page }) => {
  await startSecret(page, "hush");
  for (const screen of ["scramble", "teams", "edit", "share", "print"]) {
    await page.goto(page.url().replace(/#.*/, `#/${screen}/secret`));
    await expect(page.getByRole("alert")).toContainText("hidden");
  }
});
