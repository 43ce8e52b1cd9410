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
  await expect(page.locator(".figures div")).toHaveText(["Right3", "Missed1", "Level reached1"]);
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
  const entries = ["photosynthesis", "precipitation", "invertebrate"].map((word) => [word, `${clue} ${word.length}`]);
  await saveList(page, "Science", entries);
  await nextSeed(page, 8);
  await link(page, "Scramble").click();
  await expect(page.locator(".clues p")).toHaveCount(3);
  for (const size of ["a phone held sideways", "a small phone"]) {
    await page.setViewportSize(sizes[size]);
    await expect.poll(() => outOfView(puzzle(page).getByRole("button"))).toEqual([]);
  }
});
