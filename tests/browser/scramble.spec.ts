import {
  answer,
  board,
  builtIn,
  button,
  expect,
  expectBoard,
  field,
  key,
  link,
  message,
  nextSeed,
  outOfView,
  puzzle,
  saveList,
  sizes,
  startTyped,
  test,
  wordsByClue,
} from "./support.ts";

const animals = builtIn("animals");
const sorted = (text) => [...text].sort().join("");
const level = (page, value) => expect(page.getByText(`Level ${value}`, { exact: true })).toBeVisible();

async function win(page) {
  await answer(page, (await wordsByClue(page, animals)).reverse().join(" ").toUpperCase());
  await expect(message(page)).toContainText("Yes!");
}

async function miss(page) {
  const words = await wordsByClue(page, animals);
  await answer(page, words.map(() => "zzz").join(" "));
  await expect(message(page)).toContainText("Nope!");
  await expectBoard(page, words.join(" "));
}

const next = (page) => button(page, "Next").click();

test("two wins raise the level and two misses lower it", async ({ page }) => {
  await link(page, "Scramble").click();
  await expect(page.getByLabel("One word")).not.toBeChecked();
  await level(page, 0);
  await win(page);
  await expect(page.getByText("One more right to go up")).toBeVisible();
  await next(page);
  await win(page);
  await expect(message(page)).toContainText("Succeeded two consecutive times, challenge goes up!");
  await next(page);
  await level(page, 1);
  await expect(button(page, "Missing letter")).toHaveCount(1);
  await miss(page);
  await next(page);
  await button(page, "Skip").click();
  await expect(message(page)).toContainText("Missed two consecutive times, challenge goes down!");
  await level(page, 0);
});

test("tapping alone solves a puzzle, struck-out tile and all", async ({ page }) => {
  await link(page, "Scramble").click();
  for (let round = 0; round < 2; round++) {
    await win(page);
    await next(page);
  }
  for (const word of await wordsByClue(page, animals)) {
    for (const letter of word) {
      const free = puzzle(page).getByRole("button", { name: letter, exact: true, disabled: false });
      if (await free.count()) {
        await free.last().click();
      } else {
        await button(page, "Missing letter").click();
        await key(page, letter).click();
      }
    }
    await button(page, "End word").click();
  }
  await expect(puzzle(page).getByRole("button", { disabled: false })).toHaveCount(0);
  await button(page, "Check").click();
  await expect(message(page)).toContainText("Yes!");
});

test("taking back a letter frees its tile", async ({ page }) => {
  await link(page, "Scramble").click();
  const tile = puzzle(page).getByRole("button").last();
  await tile.click();
  await expect(tile).toBeDisabled();
  await button(page, "Take back a letter").click();
  await expect(tile).toBeEnabled();
  await expect(field(page, "Answer")).toHaveValue("");
});

test("shuffling, a wrong number of words and the list cost nothing", async ({ page }) => {
  await link(page, "Scramble").click();
  const before = await board(page);
  await button(page, "Shuffle").click();
  await expect.poll(() => board(page)).not.toBe(before);
  expect(sorted(await board(page))).toBe(sorted(before));
  await answer(page, "a b c d");
  await expect(message(page)).toContainText(/has one word|Give \d words/);
  await expect(field(page, "Answer")).toHaveValue("a b c d");
  await answer(page, "?");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(40);
  await page.keyboard.press("Escape");
  await win(page);
  await expect(page.getByText("One more right to go up")).toBeVisible();
});

test("One word gives one word a puzzle, and quit leads to a summary", async ({ page }) => {
  await link(page, "Scramble").click();
  await page.getByLabel("One word").check();
  await button(page, "Finish").click();
  await button(page, "Play again").click();
  for (let round = 0; round < 4; round++) {
    await expect(message(page)).toContainText("Find the word");
    await (round < 3 ? win(page) : miss(page));
    await next(page);
  }
  await answer(page, "quit");
  await expect(page.locator(".figures div")).toHaveText(["Right3", "Missed1", "Level reached1", "Hints4"]);
});

test("typed words count once, and five are needed", async ({ page }) => {
  await link(page, "Quick mix").click();
  await field(page, "Words").fill("cat Cat dog, dog\n cow ?");
  await button(page, "Start").click();
  await expect(page.getByText("Add 2 more words.")).toBeVisible();
  await expect(page.getByText("“?” is left out: it has no letter")).toBeVisible();
  await expect(field(page, "Words")).toHaveValue("cat Cat dog, dog\n cow ?");
});

test("any word of the list that fits is right", async ({ page }) => {
  await startTyped(page, "least slate stale steal tales");
  await page.getByLabel("One word").check();
  await button(page, "Skip").click();
  await next(page);
  for (let round = 0; round < 2; round++) {
    await answer(page, "steal");
    await expectBoard(page, "steal");
    await expect(message(page)).toContainText("Yes!");
    await next(page);
  }
});

test("a double click on Check does not skip the answer", async ({ page }) => {
  await link(page, "Scramble").click();
  const words = await wordsByClue(page, animals);
  await field(page, "Answer").fill(words.join(" "));
  await button(page, "Check").dblclick();
  await expectBoard(page, words.join(" "));
});

test("a slip in an entry of two words is put down to spelling, and not to the count", async ({ page }) => {
  await saveList(page, "Ferme", [["le cheval", "horse"]]);
  await link(page, "Scramble").click();
  await answer(page, "le chevla");
  await expect(message(page)).toContainText("Check your spelling. Find the word");
});

test("three long clues leave every tile in view on a small phone", async ({ page }) => {
  const clue = "A long definition, as a science teacher might copy it from the glossary of a textbook, of";
  const words = ["photosynthesis", "precipitation", "invertebrate"].flatMap((word) => [word, `${word}s`, `a${word}`]);
  const entries = words.map((word) => [word, `${clue} ${word.length}`]);
  await saveList(page, "Science", entries);
  await nextSeed(page, 8);
  await link(page, "Scramble").click();
  await expect(page.locator(".clues p")).toHaveCount(1);
  while ((await page.locator(".clues p").count()) < 3) {
    await button(page, "Skip").click();
    await next(page);
    await expect(button(page, "Check")).toBeVisible();
  }
  for (const size of ["a phone held sideways", "a small phone"]) {
    await page.setViewportSize(sizes[size]);
    await expect.poll(() => outOfView(puzzle(page).getByRole("button"))).toEqual([]);
  }
});

test("a player's own game opens with one word, where typed words may open with three", async ({ page }) => {
  const words = "owl yak newt heron lynx";
  await saveList(
    page,
    "Wild",
    words.split(" ").map((word) => [word, ""]),
  );
  await nextSeed(page, 8);
  await link(page, "Scramble").click();
  await expect(message(page)).toContainText("Find the word");
  await page.goBack();
  await nextSeed(page, 8);
  await startTyped(page, words);
  await expect(message(page)).toContainText("Find 3 words");
});

test("Quick mix splits at Latin, Arabic and Chinese commas", async ({ page }) => {
  await startTyped(page, "cat,dog,owl، yak،eel，ant、bee,");
  await button(page, "List").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText("cat dog owl yak eel ant bee".split(" "));
});

/** Plays one word a puzzle on anagrams, any of which is right, until the level has struck out a tile. */
async function reachStruckTile(page, words) {
  await page.getByLabel("One word").check();
  await button(page, "Skip").click();
  for (let round = 0; round < 2; round++) {
    await next(page);
    await answer(page, words[0]);
  }
  await next(page);
}

test("a letter picked for a struck tile uses up that tile, and not a visible one", async ({ page }) => {
  const words = ["least", "slate", "stale", "steal", "tales"];
  await startTyped(page, words.join(" "));
  await reachStruckTile(page, words);
  const [visible] = (await board(page)).replace("?", "");
  await button(page, "Missing letter").click();
  await key(page, visible).click();
  await expect(field(page, "Answer")).toHaveValue(visible);
  await expect(puzzle(page).getByRole("button", { disabled: true })).toHaveText(["?"]);
  await expect(field(page, "Answer")).toBeFocused();
});

test("a puzzle with every tile struck out offers the list", async ({ page }) => {
  await startTyped(page, "a b c d e");
  while (/[a-e]/.test(await board(page))) {
    await expect(message(page)).not.toContainText("Look at the list");
    const letters = [...(await board(page))];
    const spare = [..."abcde"].filter((letter) => !letters.includes(letter));
    await answer(page, letters.map((letter) => (letter === "?" ? spare.pop() : letter)).join(" "));
    await next(page);
    await expect(button(page, "Check")).toBeVisible();
  }
  await expect(message(page)).toContainText("Every letter is hidden. Look at the list!");
});

test("End word has a label, and the field gets the focus back from tiles, buttons and dialogs", async ({ page }) => {
  await link(page, "Scramble").click();
  await expect(button(page, "End word")).toHaveText("End word");
  const answerField = field(page, "Answer");
  for (const control of [puzzle(page).getByRole("button").first(), button(page, "End word"), button(page, "Shuffle")]) {
    await answerField.blur();
    await control.click();
    await expect(answerField).toBeFocused();
  }
  for (const name of ["List", "Settings"]) {
    await button(page, name).press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(answerField).toBeFocused();
  }
  await answerField.clear();
  await button(page, "Shuffle").press("Enter");
  await expect(button(page, "Shuffle")).toBeFocused();
  await page.keyboard.type("ox");
  await expect(answerField).toHaveValue("ox");
});
