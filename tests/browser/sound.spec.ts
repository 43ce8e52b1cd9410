// Sounds and speech. A headless browser has no voices, so these tests supply some.
import {
  builtIn,
  button,
  changeSettings,
  expect,
  field,
  giveName,
  link,
  puzzle,
  solve,
  startSecret,
  test,
  unfoldSettings,
  wordsByClue,
} from "./support.ts";

test("sounds are off until they are switched on", async ({ page }) => {
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await startSecret(page, "cat");
  await page.keyboard.type("az");
  await changeSettings(page, (dialog) => dialog.getByLabel("Sounds").check());
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await page.keyboard.type("c");
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(1);
});

function giveVoices() {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  speechSynthesis.getVoices = () => [
    { name: "cloud", lang: "en-GB", localService: false, default: true },
    { name: "cloud", lang: "es-ES", localService: false },
    { name: "local", lang: "en_US", localService: true },
  ];
}

test.describe("with a local English voice and a remote Spanish one", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(giveVoices);
    await page.reload();
  });

  test("the word can be heard once the round is over, in English only", async ({ page }) => {
    await startSecret(page, "cat");
    await expect(button(page, "Say the word")).toHaveCount(0);
    await solve(page, "cat");
    await button(page, "Say the word").click();
    expect(await page.evaluate(() => window.said)).toEqual(["local: cat"]);

    await link(page, "Home").click();
    await startSecret(page, "gato", "es");
    await solve(page, "gato");
    await changeSettings(page, (dialog) => expect(dialog.getByLabel("Accents count")).toBeVisible());
    await expect(button(page, "Say the word")).toHaveCount(0);
  });

  test("a teacher can have it said as a spelling prompt", async ({ page, host }) => {
    await page.goto(`${host.url}#/share/animals`);
    const silent = await field(page, "Link").inputValue();
    await unfoldSettings(page);
    await page.getByLabel("Say the word").check();
    await expect(field(page, "Link")).not.toHaveValue(silent);
    await page.goto(await field(page, "Link").inputValue());
    await giveName(page);
    await link(page, "Hangman").click();
    const [word] = await wordsByClue(page, builtIn("animals"));
    await expect.poll(() => page.evaluate(() => window.said)).toEqual([`local: ${word}`]);
    await expect(puzzle(page).locator(".hidden")).toHaveCount(word.length);
  });
});
