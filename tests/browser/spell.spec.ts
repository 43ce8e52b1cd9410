// Spell on the page. A headless browser has no voices, so these tests supply some.
import {
  answer,
  builtIn,
  button,
  expect,
  expectBoard,
  field,
  key,
  link,
  message,
  outOfView,
  puzzle,
  saveList,
  sizes,
  startSecret,
  test,
  wordsByClue,
} from "./support.ts";

/** The voices are listed late, as in Chrome. With `error`, every utterance fails. */
function giveVoices(error) {
  let voices = [];
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    window.said.push(`${utterance.voice.name}: ${utterance.text}`);
    queueMicrotask(() => (error ? utterance.onerror({ error }) : utterance.onend()));
  };
  window.listVoices = () => {
    voices = [
      { name: "Bubbles", lang: "en-US", localService: true, default: true },
      { name: "Cloud", lang: "en-US", localService: false, default: true },
      { name: "Karen", lang: "en-AU", localService: true, default: true },
      { name: "Samantha", lang: "en-US", localService: true, default: true },
    ];
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
}

async function startWithVoices(page, error) {
  await page.addInitScript(giveVoices, error);
  await page.reload();
  await link(page, "Spell").click();
  const [word] = await wordsByClue(page, builtIn("animals"));
  await page.evaluate(() => window.listVoices());
  return word;
}

test("a voice that is listed late says the word, and says it again when asked", async ({ page }) => {
  const word = await startWithVoices(page);
  await button(page, "Hear it again").click();
  expect(await page.evaluate(() => window.said)).toEqual(Array(4).fill(`Samantha: ${word}`));
  await expectBoard(page, "-");
  for (const letter of word) await key(page, letter).click();
  await expectBoard(page, `${word}-`);
  await button(page, "Check").click();
  await expect(message(page)).toContainText("Yes!");
});

test("a voice that fails gives way to the clue", async ({ page }) => {
  const word = await startWithVoices(page, "synthesis-failed");
  await expect.poll(() => page.evaluate(() => window.said)).toContain(`Samantha: ${word}`);
  await expect(message(page)).toContainText("Write the word that fits.");
  await expect(button(page, "Hear it again")).toHaveCount(0);
});

test("a word is looked at, covered for good, missed, corrected and copied", async ({ page }) => {
  await saveList(page, "Week 1", [["friend"]]);
  await link(page, "Spell").click();
  await expectBoard(page, "friend");
  await page.keyboard.type("x");
  await expectBoard(page, "x-");
  await page.reload();
  await expectBoard(page, "-");
  expect(await page.locator("main").evaluate((main) => main.textContent + main.outerHTML)).not.toContain("friend");

  await button(page, "Check").click();
  await expect(message(page)).toContainText("Write the word first.");
  await answer(page, "freind");
  await expect(message(page)).toContainText("Two letters are swapped.");
  await expect(puzzle(page).locator("[data-mistake=swapped]")).toHaveText(["ei", "ie"]);
  await expect(puzzle(page).locator(".ends-swap")).toHaveText(["ie"]);
  await answer(page, "frend");
  await expect(message(page)).toContainText("Copy the word letter by letter.");
  await field(page, "Answer").fill("friend");
  await page.keyboard.press("Enter");
  await button(page, "Next").click();
  await expect(page.getByText("Second chance")).toBeVisible();
});

test("no answer field corrects or suggests", async ({ page }) => {
  const expectPlain = async (input) => {
    const names = ["autocorrect", "autocomplete", "autocapitalize", "spellcheck", "writingsuggestions", "data-gramm"];
    const values = await input.evaluate((element, all) => all.map((name) => element.getAttribute(name)), names);
    expect(values).toEqual(["off", "off", "none", "false", "false", "false"]);
  };
  for (const game of ["Spell", "Scramble"]) {
    await link(page, game).click();
    await expectPlain(field(page, "Answer"));
    await link(page, "Home").click();
  }
  await link(page, "Secret phrase").click();
  await expectPlain(field(page, "Secret phrase"));
  await page.goBack();
  await startSecret(page, "cat");
  await expectPlain(page.locator(".game input"));
  await button(page, "Solve").click();
  await expectPlain(field(page, "The whole answer"));
});

test("a round and its correction are wholly in view on every screen", async ({ page }) => {
  const word = await startWithVoices(page);
  for (const step of [() => expect(button(page, "No sound")).toBeVisible(), () => answer(page, `${word}z`)]) {
    await step();
    for (const size of Object.values(sizes)) {
      await page.setViewportSize(size);
      await expect.poll(() => outOfView(page.locator(".game :is(button, input, .tile, .clues p)"))).toEqual([]);
    }
  }
});
