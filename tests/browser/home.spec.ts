// Home, clues as help, and pictures.
import {
  builtIn,
  button,
  expect,
  expectPreview,
  field,
  guessesLeft,
  key,
  link,
  listsOffered,
  openPicker,
  outOfView,
  pageUrl,
  puzzle,
  saveList,
  test,
  week,
  wordsByClue,
} from "./support.ts";

test("the games, Daily and New list are in view on a small laptop and a phone", async ({ page }) => {
  for (const size of [
    { width: 1366, height: 650 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    const ways = link(page, "(Hangman|Scramble|Spell|Daily|New list)");
    await expect(ways).toHaveCount(5);
    await expect.poll(() => outOfView(ways)).toEqual([]);
  }
});

test("the picker has the user's own lists first, and a search once there are many", async ({ page }) => {
  await saveList(page, "Week 4", week);
  await openPicker(page);
  await expect(listsOffered(page).first()).toContainText("Week 4");
  await expect(field(page, "Search")).toHaveCount(0);
  await button(page, "Close").click();

  await link(page, "New list").click();
  await field(page, "Title").fill("Année");
  await field(page, "Words").fill([..."ABCDEFGHIJ"].map((group) => `Group ${group}: cat, dog, owl`).join("\n"));
  await button(page, "Save a list for each group").click();
  await openPicker(page);
  await field(page, "Search").fill("group j annee");
  await expect(listsOffered(page)).toHaveText([/Année – Group J/]);
  await listsOffered(page).click();
  await expect(link(page, "Hangman")).toContainText("Année – Group J");
});

test("changing the interface's language leaves the chosen list", async ({ page }) => {
  await expect(link(page, "Hangman")).toContainText("Animals");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.locator(".game-card bdi")).toHaveText(["Animals", "Animals", "Animals"]);
});

test("a touch screen has no field for a letter until a real key is pressed", async ({ visit }) => {
  const page = await visit(`${pageUrl}#/hangman/animals`, { hasTouch: true, isMobile: true });
  await guessesLeft(page, 7);
  await expect(field(page, "Type a letter")).toBeHidden();
  await page.keyboard.press("q");
  await expect(key(page, "q")).toBeDisabled();
  await expect(field(page, "Type a letter")).toBeVisible();
});

test("a built-in clue is behind a button and is counted, and a teacher's is shown", async ({ page }) => {
  await link(page, "Scramble").click();
  await expect(puzzle(page)).toBeVisible();
  await expect(page.getByText("Clue:")).toHaveCount(0);
  await button(page, "Show clue").click();
  await page.reload();
  await expect(page.getByText("Clue:")).toHaveCount(1);
  await button(page, "Finish").click();
  await expect(page.locator(".figures div").last()).toHaveText("Hints1");

  await link(page, "Home").click();
  await saveList(page, "Week 4", week);
  await link(page, "Hangman").click();
  await expect(page.getByText("Clue:")).toHaveCount(1);
});

test("the editor offers pictures, each of which can be changed or refused", async ({ page }) => {
  await link(page, "New list").click();
  await page.getByLabel("Language").selectOption("fr");
  await field(page, "Words").fill("le chat\nchien\npomme\nparce que\nvache – cow");
  await button(page, "Add pictures").click();
  await page.getByRole("checkbox", { name: "chien" }).uncheck();
  await field(page, "Picture for pomme").fill("🍏");
  await button(page, "Use these pictures").click();
  await expectPreview(page, [
    ["le chat", "🐈"],
    ["chien", ""],
    ["pomme", "🍏"],
    ["parce que", ""],
    ["vache", "cow"],
  ]);
});

test("with Early years, pictures and icons lead from the link to the end of a set", async ({ host, visit }) => {
  const entries = builtIn("first").slice(0, 2);
  const teacher = await visit(host.url);
  await saveList(teacher, "Pets", entries);
  await link(teacher, "Share").click();
  const practice = await field(teacher, "Link").inputValue();
  await teacher.getByRole("radio", { name: /^Early years/ }).check();
  await expect(field(teacher, "Link")).not.toHaveValue(practice);

  const child = await visit(await field(teacher, "Link").inputValue(), { hasTouch: true });
  await button(child, "🦊").click();
  await child.locator(".game-card:has(.balloons)").click();
  for (const _ of entries) {
    const [word] = await wordsByClue(child, entries);
    expect(
      await child.locator(".clues p").evaluate((clue) => Number.parseFloat(getComputedStyle(clue).fontSize)),
    ).toBeGreaterThan(60);
    for (const letter of word) await key(child, letter).click();
    await child.locator(".primary:has(.icon-next)").click();
  }
  await expect(child.locator(".figures dd").first()).toHaveText("2");
});
