// Share's presets, and what they mean for a pupil.
import { readFileSync } from "node:fs";
import {
  button,
  changeSettings,
  expect,
  field,
  fixture,
  giveName,
  guessesLeft,
  keys,
  link,
  saveList,
  test,
  unfoldSettings,
} from "./support.ts";

const preset = (page, name) => page.getByRole("radio", { name, exact: true });
const setting = (page, name) => page.getByRole("switch", { name, exact: true });

test("it opens on Practice, shows when a preset is altered, and offers only the settings that matter", async ({
  page,
}) => {
  await link(page, "Share").click();
  await expect(preset(page, "Practice")).toBeChecked();
  await expect(page.getByRole("radio")).toHaveCount(3);
  await expect(page.getByRole("switch")).toHaveCount(0);

  await unfoldSettings(page);
  await setting(page, "Hangman").uncheck();
  await expect(preset(page, "Practice")).toHaveAccessibleDescription(/^Changed/);
  await expect(page.getByLabel("Wrong guesses allowed")).toHaveCount(0);
  await button(page, "Undo my changes").click();
  await expect(preset(page, "Practice")).toHaveAccessibleDescription(/^All three games/);

  await preset(page, "Test").check();
  await expect(page.getByLabel(/Allow hints|Pupils may see the list|Starting level|Say the word/)).toHaveCount(0);
  await setting(page, "Spell").click();
  await expect(setting(page, "Spell")).toBeChecked();
  await page.reload();
  await expect(preset(page, "Test")).toBeChecked();
});

test("the choices that release 1 stored open as an altered Practice", async ({ page }) => {
  const stored = JSON.parse(readFileSync(fixture("formats/1/local-storage.json"), "utf8"))["unsolved:lesson"];
  await page.evaluate((text) => localStorage.setItem("unsolved:lesson", text), stored);
  await link(page, "Share").click();
  await expect(preset(page, "Practice")).toHaveAccessibleDescription(/^Changed/);
  await unfoldSettings(page);
  await expect(field(page, "Call Hangman")).toHaveValue("Globos");
  await expect(page.getByLabel("Wrong guesses allowed")).toHaveValue("5");
  await expect(setting(page, "Spell")).not.toBeChecked();
});

test("a test names the words that it would have to show", async ({ page }) => {
  await saveList(page, "Week 4", [
    ["otter", "swims"],
    ["yak", ""],
    ["heron", "wades"],
    ["newt", "Newt!"],
  ]);
  await link(page, "Share").click();
  const warning = page.getByText("will show these words");
  await expect(preset(page, "Practice")).toBeChecked();
  await expect(warning).toHaveCount(0);
  await preset(page, "Test").check();
  await expect(warning).toContainText(/no voice.*: .?yak, newt.?\. Give/);
});

test("Early years has small letters in ABC order, whatever the device prefers", async ({ page, host }) => {
  await page.goto(`${host.url}#/share/animals`);
  await preset(page, "Early years").check();
  const handout = await field(page, "Link").inputValue();
  await link(page, "Home").click();
  await changeSettings(page, async (dialog) => {
    await dialog.getByRole("radio", { name: /^capitals/i }).check();
    await dialog.getByRole("radio", { name: /keyboard/i }).check();
  });
  await page.goto(handout);
  await giveName(page);
  await link(page, "Hangman").click();
  await guessesLeft(page, 10);
  await expect(keys(page)).toHaveText([..."abcdefghijklmnopqrstuvwxyz"]);
  await changeSettings(page, (dialog) => expect(dialog.getByRole("radiogroup")).toHaveCount(1));
});
