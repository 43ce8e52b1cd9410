// Ways in which a player's work could be lost or misreported.
import {
  answer,
  board,
  builtIn,
  button,
  changeSettings,
  expect,
  expectBoard,
  field,
  giveName,
  guessesLeft,
  key,
  link,
  lose,
  message,
  pageUrl,
  puzzle,
  saveList,
  solve,
  startSecret,
  startTyped,
  test,
  week,
  wordsByClue,
} from "./support.ts";

const figures = (page) => page.locator(".figures div");
const scores = (page) => page.getByRole("region", { name: "Teams" }).getByRole("listitem");
const goHome = (page) => link(page, "Home").click();

/** Plays the Hangman round on the screen to its end, and returns its word. */
async function playRound(page, entries, { wins }) {
  const [word] = await wordsByClue(page, entries);
  await (wins ? solve(page, word) : lose(page, word));
  return word;
}

async function edit(page, change) {
  await goHome(page);
  await link(page, "Edit").click();
  await change();
  await button(page, "Save list").click();
}

test("a finished list's results are still there behind its card", async ({ page }) => {
  await saveList(page, "One", [week[0]]);
  await link(page, "Hangman").click();
  await solve(page, "otter");
  await button(page, "See results").click();
  await goHome(page);
  await link(page, "Hangman").click();
  await expect(figures(page)).toHaveText(["Right1", "Missed0", "Hints0"]);
});

test("the rest of a list is there after practising its missed words", async ({ page }) => {
  await saveList(page, "Week", week);
  await link(page, "Hangman").click();
  const missed = await playRound(page, week, { wins: false });
  await button(page, "Finish").click();
  await button(page, "Practise the missed words").click();
  expect(await playRound(page, week, { wins: true })).toBe(missed);
  await button(page, "See results").click();
  await button(page, "Carry on").click();
  await expect(page.getByText("Word 1 of 5")).toBeVisible();
});

test("a list of twelve goes in a set of ten, and then two more", async ({ page }) => {
  const entries = [..."abcdefghijkl"].map((letter, place) => [`${letter}ow`, `number ${place}`]);
  await saveList(page, "Twelve", entries);
  await link(page, "Hangman").click();
  for (let word = 1; word <= 10; word++) {
    await expect(page.getByText(`Word ${word} of 10`)).toBeVisible();
    await playRound(page, entries, { wins: true });
    await button(page, word < 10 ? "Next" : "See results").click();
  }
  await expect(page.getByRole("definition")).toHaveText(["10", "0", "0"]);
  await expect(button(page, "Play again")).toHaveCount(0);
  await button(page, "2 more").click();
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
});

test("an older tab catches up with the game and the settings of a newer one", async ({ page, context }) => {
  await startSecret(page, "banana");
  await key(page, "b").click();
  const second = await context.newPage();
  await second.goto(page.url());
  await expectBoard(second, "b-----");
  await key(second, "a").click();
  await changeSettings(second, (dialog) => dialog.getByRole("radio", { name: "Dark" }).check());

  await expectBoard(page, "ba-a-a");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await key(page, "z").click();
  await changeSettings(page, (dialog) => dialog.getByLabel("Sounds").check());
  await second.reload();
  await expectBoard(second, "ba-a-a");
  await guessesLeft(second, 6);
  await expect(second.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a tab that heard nothing of another's move says so, and plays nothing over it", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await page.reload();
  await startSecret(page, "banana");
  const second = await context.newPage();
  await second.goto(page.url());
  await key(second, "a").click();
  await second.goto("about:blank");
  await expect.poll(() => page.evaluate(() => localStorage["unsolved:game:secret:hangman"])).toContain("-a-a-a");
  await key(page, "z").click();
  await expect(message(page)).toContainText("This game has moved on in another tab.");
  await expectBoard(page, "-a-a-a");
  await guessesLeft(page, 7);
});

test("a game goes on when its list is edited, and only a changed word is dealt again", async ({ page }) => {
  await saveList(page, "Week", week);
  await link(page, "Hangman").click();
  await playRound(page, week, { wins: true });
  await button(page, "Next").click();
  const [word] = await wordsByClue(page, week);
  await key(page, "z").click();

  await edit(page, () => field(page, "Add words").fill("newt"));
  await link(page, "Hangman").click();
  await expect(page.getByText("Word 2 of 6")).toBeVisible();
  expect(await wordsByClue(page, week)).toEqual([word]);
  await guessesLeft(page, 6);

  await edit(page, () => field(page, `Word ${1 + week.findIndex(([listed]) => listed === word)}`).fill("mended"));
  await link(page, "Hangman").click();
  await expect(page.getByText("Word 2 of 6")).toBeVisible();
  await guessesLeft(page, 7);
});

test("teams keep their scores when the list is renamed or added to, or a team is renamed", async ({ page }) => {
  await saveList(page, "Fruit", [["banana", "long and yellow"]]);
  await link(page, "Teams").click();
  await button(page, "Start").click();
  await key(page, "a").click();
  await edit(page, async () => {
    await field(page, "Title").fill("Fruits");
    await field(page, "Add words").fill("kiwi");
  });
  await link(page, "Teams").click();
  await field(page, "Team 1").fill("Owls");
  await link(page, "Carry on").click();
  await expect(scores(page)).toHaveText(["Owls 3", "Team 2 0"]);
  await expectBoard(page, "-a-a-a");
});

test("Accents count applies from the next round", async ({ page }) => {
  const entries = [
    ["été", "summer"],
    ["épée", "sword"],
  ];
  await saveList(page, "Français", entries);
  await link(page, "Hangman").click();
  const [first] = await wordsByClue(page, entries);
  await key(page, "z").click();
  await changeSettings(page, (dialog) => dialog.getByLabel("Accents count").check());
  await page.reload();
  await key(page, "e").click();
  await expectBoard(page, first === "été" ? "é-é" : "é-ée");
  await guessesLeft(page, 6);
  await solve(page, first);
  await button(page, "Next").click();
  await key(page, "e").click();
  await expectBoard(page, first === "été" ? "---e" : "---");
  await expect(page.getByText("Word 2 of 2")).toBeVisible();
});

test("switching One word gives no new puzzle and costs no level", async ({ page }) => {
  await link(page, "Scramble").click();
  for (let round = 0; round < 2; round++) {
    await answer(page, (await wordsByClue(page, builtIn("animals"))).join(" "));
    await button(page, "Next").click();
  }
  const before = await board(page);
  await page.getByLabel("One word").check();
  await expect(message(page)).toContainText("This applies from the next round.");
  expect(await board(page)).toBe(before);
  await page.getByLabel("One word").uncheck();
  expect(await board(page)).toBe(before);
  await expect(page.getByText("Level 1", { exact: true })).toBeVisible();
});

test("Home leads back to a secret phrase and a Quick mix, until they are finished", async ({ page }) => {
  await startSecret(page, "banana");
  await key(page, "a").click();
  await goHome(page);
  await startTyped(page, "cat dog owl yak hen");
  const tiles = await board(page);
  await goHome(page);
  await link(page, "Carry on: Your words").click();
  await expectBoard(page, tiles);
  await goHome(page);
  await link(page, "Carry on: Secret phrase").click();
  await expectBoard(page, "-a-a-a");
  await solve(page, "banana");
  await goHome(page);
  await expect(link(page, "Carry on")).toHaveText(["Carry on: Your words"]);
});

test("each phrase link keeps its own game", async ({ page, host }) => {
  const links = [];
  for (const phrase of ["banana", "papaya"]) {
    await page.goto(`${host.url}#/secret`);
    await field(page, "Secret phrase").fill(phrase);
    await button(page, "Send…").click();
    links.push(await field(page, "Link").inputValue());
    await button(page, "Close").click();
  }
  await page.goto(links[0]);
  await key(page, "n").click();
  await page.goto(links[1]);
  await expectBoard(page, "------");
  await key(page, "p").click();
  await page.goto(links[0]);
  await expectBoard(page, "--n-n-");
  await page.goto(links[1]);
  await expectBoard(page, "p-p---");
});

test("Quick mix counts what was played", async ({ page }) => {
  await page.goto(`${pageUrl}#/scramble/animals`);
  await page.getByLabel("One word").check();
  await goHome(page);
  await startTyped(page, "least slate stale steal tales");
  for (let round = 0; round < 20; round++) {
    await field(page, "Answer").fill(round < 5 ? "steal" : "zzzzz");
    await page.keyboard.press("Enter");
    await expect(message(page)).toContainText(round < 5 ? "Yes!" : "Nope!");
    await page.keyboard.press("Enter");
    await expect(message(page)).toContainText("Find the word");
  }
  await answer(page, "quit");
  await expect(figures(page)).toHaveText(["Right5", "Missed15", /^Level/]);
  await expect(page.locator(".printed-report")).toContainText("Words: 20");
});

const doublePresses = {
  click: (_page, control) => control.dblclick(),
  /** As on iOS, which reports two single taps. */
  tap: (_page, control) =>
    control.evaluate(async (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      const taps = [0, 1].map(
        () => new PointerEvent("click", { ...at, pointerType: "touch", detail: 1, bubbles: true, cancelable: true }),
      );
      for (const tap of taps) {
        document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(tap);
        await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
      }
    }),
};

for (const [kind, pressTwice] of Object.entries(doublePresses)) {
  test(`a double ${kind} on Next, Pass, Undo or Remove is one action, and on a key is two`, async ({ page }) => {
    await saveList(page, "Week", week);
    await link(page, "Teams").click();
    await page.getByRole("radio", { name: "4" }).check();
    await button(page, "Start").click();
    await playRound(page, week, { wins: true });
    await pressTwice(page, button(page, "Next"));
    await expect(puzzle(page)).toBeVisible();
    await expect(page.locator(".tried")).toHaveText("");

    const turn = page.locator("[aria-current]");
    await pressTwice(page, button(page, "Pass the turn"));
    await expect(turn).toContainText("Team 3");
    await pressTwice(page, key(page, "z"));
    await expect(message(page)).toContainText("You have tried Z already.");
    await pressTwice(page, button(page, "Undo"));
    await expect(turn).toContainText("Team 3");

    await goHome(page);
    await link(page, "Edit").click();
    await pressTwice(page, button(page, "Remove otter"));
    await expect(page.getByText("4 words")).toBeVisible();
  });
}

test("a double click on a name does not start the game that takes its place", async ({ page, host }) => {
  await page.goto(`${host.url}#/share/animals`);
  const handout = await field(page, "Link").inputValue();
  await page.goto(handout);
  await giveName(page, "Ana");
  await page.goto(handout);
  await button(page, "Ana").dblclick();
  await expect(link(page, "Hangman")).toBeVisible();
});
