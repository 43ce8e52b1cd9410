// The main journeys. Each gets `visit`, which opens an address in a fresh profile, and `home`, the page's address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { classroom, gridRows } from "../browser/classroom.ts";
import { builtIn, fixture, week } from "../browser/support.ts";
import { button, field, key, link, tile } from "./player.ts";
import { until } from "./until.ts";

/** `week` as a link. Its text seeds the puzzles, so every browser and every release must deal these. */
const stored = {
  hash: "#/open/1.eJwdjzGOhDAMRa9iuWa7reYiUyAKM1jBInFWjhmEEAeac8zFNknp_5_t_y-MUrzgY7zQxSPjA5_MG_zigJE07BSaxlpnVjfhBo-Y3dmqVg5JBbKCeIGZXhtOw4h_OZLBzNSQYxXnAUgXeLOdMEvoUPx-0t4AEw28gJPEbpy0te9ZA6wk1rWVLbcMxeudAqJgUq8VnKZ7GjBQ6sFwrZkTdfJllObaqNq2x2Zfdf3sHbPyz5Ftwfv-B9HBVyoz",
  scramble: "beaoplrra",
  hangman: "polar bear",
};

/** The words in play, worked out from their clues as a player would. */
const wordsByClue = (player, entries) =>
  until(async () => {
    if ((await player.texts(".clues button")).length > 0) await player.click(button("Show clue"));
    const clues = await player.texts(".clues bdi");
    assert.notEqual(clues.length, 0, "There is no clue.");
    return clues.map((shown) => entries.find(([, clue]) => clue === shown)[0]);
  });

const guessesLeft = (player, count) => player.sees(`Wrong guesses left: ${count}`);

async function answer(player, text, verdict) {
  await player.fill("Answer", text);
  await player.press("Enter");
  await player.sees(verdict);
}

async function giveName(pupil, name) {
  await pupil.click(field("Name"));
  await pupil.type(name);
  await pupil.click(button("Start"));
}

/** From Home, with `week` as the list. Gives the word. */
async function winHangman(player) {
  await player.click(link("Hangman"));
  const [word] = await wordsByClue(player, week);
  for (const letter of new Set(word.normalize("NFD").match(/[a-z]/g))) await player.click(key(letter));
  await player.sees("Congratulations!!");
  await player.seesBoard(word);
  return word;
}

/** Gives the text that the pupil hands in. */
async function takeTest(pupil, name) {
  await giveName(pupil, name);
  await pupil.click(link("Spell"));
  for (let round = 1; round <= week.length; round++) {
    await pupil.sees(`Word ${round} of ${week.length}`);
    const [word] = await wordsByClue(pupil, week);
    await pupil.fill("Answer", classroom.slips[name][word] ?? word);
    await pupil.press("Enter");
  }
  await pupil.click(button("Hand in"));
  await pupil.click(field("Result"));
  return pupil.focusedValue();
}

/** From the editor, once `week` is on its way in. */
async function saveWeek(player, title) {
  await player.expect(() => player.texts("tbody td:nth-child(-n + 2)"), week.flat());
  await player.fill("Title", title);
  await player.click(button("Save list"));
  await seesOnHome(player, title);
}

const seesOnHome = (player, title) => player.expect(() => player.texts(".game-card bdi"), [title, title, title]);

async function importFile(player, name, title) {
  await player.click(link("New list"));
  await player.pickFile(fixture(`lists/${name}`));
  await saveWeek(player, title);
}

async function stillHasWeek(player, title) {
  await player.reload();
  await seesOnHome(player, title);
  await player.click(link("Edit"));
  await player.expect(() => player.texts("tbody td:nth-child(-n + 2)"), week.flat());
  await player.click(link("Home"));
}

export const journeys = {
  async "Hangman is won on the screen keys across a reload, and lost on the keyboard"({ visit, home }) {
    const player = await visit(home);
    await player.click(link("Hangman"));
    const [word] = await wordsByClue(player, builtIn("animals"));
    const missesFor = (secret) => [..."zqxjvwkfybghmpdcu"].filter((letter) => !secret.includes(letter));
    const [first, ...others] = new Set(word);
    await player.click(key(first));
    await player.click(key(missesFor(word)[0]));
    await guessesLeft(player, 6);
    await player.reload();
    await guessesLeft(player, 6);
    await player.seesBoard([...word].map((letter) => (letter === first ? letter : "-")).join(""));
    for (const letter of others) await player.click(key(letter));
    await player.sees("Congratulations!!");
    await player.seesBoard(word);

    await player.click(button("Next"));
    await guessesLeft(player, 7);
    const [next] = await wordsByClue(player, builtIn("animals"));
    await player.type(missesFor(next).slice(0, 7).join(""));
    await player.sees("You lost!");
    await player.seesBoard(next);
  },

  async "Scramble is won across a reload, and lost"({ visit, home }) {
    const player = await visit(home);
    await player.click(link("Scramble"));
    const words = await wordsByClue(player, builtIn("animals"));
    const puzzle = await player.board();
    await player.reload();
    await player.seesBoard(puzzle);
    await answer(player, words.join(" "), "Yes!");

    await player.click(button("Next"));
    await player.sees("Check");
    const next = await wordsByClue(player, builtIn("animals"));
    await answer(player, next.map(() => "zzz").join(" "), "Nope!");
    await player.seesBoard(next.join(" "));
  },

  async "a pasted list, a CSV, a KVTML and an .xlsx are saved, and outlast a reload"({ visit, home }) {
    const teacher = await visit("about:blank");
    await teacher.copy(readFileSync(fixture("lists/bullets-with-clues.txt"), "utf8"));
    await teacher.open(home);
    await teacher.click(link("New list"));
    await teacher.click(field("Words"));
    await teacher.press("Control", "v");
    await saveWeek(teacher, "pasted");
    await stillHasWeek(teacher, "pasted");
    for (const name of ["sheet.csv", "kde.kvtml", "second-sheet.xlsx"]) {
      await importFile(teacher, name, name);
      await stillHasWeek(teacher, name);
    }
    await teacher.click(link("My lists"));
    await teacher.expect(async () => (await teacher.texts("main li")).length, 4);
  },

  async "a class page is downloaded, and played in a fresh profile"({ visit, home }) {
    const teacher = await visit(home);
    await importFile(teacher, "sheet.csv", "Week 4");
    await teacher.click(link("Share"));
    await teacher.click(button("Download class page"));
    const pupil = await visit(pathToFileURL(await teacher.downloaded("Week 4.html")).href);
    await giveName(pupil, "Ana");
    await seesOnHome(pupil, "Week 4");
    const word = await winHangman(pupil);
    await pupil.reload();
    await pupil.seesBoard(word);
  },

  async "a stored link deals its stored puzzles"({ visit, home }) {
    const pupil = await visit(home + stored.hash);
    await giveName(pupil, "Ana");
    await pupil.click(link("Scramble"));
    await pupil.seesBoard(stored.scramble);
    await answer(pupil, (await wordsByClue(pupil, week)).join(" "), "Yes!");
    await pupil.click(link("Home"));
    assert.equal(await winHangman(pupil), stored.hangman);
  },
};

/** These take the same course from either place, so they run only from the stricter one. */
export const fileJourneys = {
  async "Hangman plays a Spanish phrase by the Spanish alphabet"({ visit, home }) {
    const player = await visit(home);
    await player.click(link("Secret phrase"));
    await player.fill("Secret phrase", "un piñón");
    await player.choose("Language", "Spanish", "es");
    await player.click(button("Start"));
    await player.seesBoard("-- -----");
    await player.type("no");
    await player.seesBoard("-n ---ón");
    await player.reload();
    await player.seesBoard("-n ---ón");
    await player.click(key("ñ"));
    await player.type("upi");
    await player.sees("Congratulations!!");
    await player.seesBoard("un piñón");
  },

  async "Scramble plays Russian words by their tiles"({ visit, home }) {
    const words = ["ёжик", "лиса", "волк", "заяц", "тигр"];
    const sorted = (text) => [...text].sort().join("");
    const player = await visit(home);
    await player.click(link("Quick mix"));
    await player.fill("Words", words.join(" "));
    await player.choose("Language", "Russian", "ru");
    await player.click(button("Start"));
    await player.click(field("One word"));
    // The style applies from the next round.
    await player.click(button("Skip"));
    await player.click(button("Next"));
    await player.sees("Find the word");
    const word = await until(async () => {
      const tiles = await player.board();
      return words.find((each) => sorted(each) === sorted(tiles)) ?? assert.fail(`"${tiles}" is none of the words.`);
    });
    for (const letter of word) await player.click(tile(letter));
    await player.click(button("Check"));
    await player.sees("Yes!");
  },

  async "a test goes out as a class page, and three pupils' results come back"({ visit, home }) {
    const teacher = await visit(home);
    await importFile(teacher, "sheet.csv", "Week 4");
    await teacher.click(link("Share"));
    await teacher.click({ selector: "label", name: "Test", isPrefix: true });
    await teacher.click(button("Download class page"));
    const classPage = pathToFileURL(await teacher.downloaded("Week 4.html")).href;

    const shared = await visit(classPage);
    const texts = [await takeTest(shared, "Ana")];
    await shared.open("about:blank");
    await shared.open(classPage);
    await takeTest(shared, "Ben");
    await shared.click(button("Save as a file"));
    const file = await shared.downloaded();
    texts.push(await takeTest(await visit(classPage), "Cy"));

    await teacher.click(link("Class results"));
    await teacher.pickFile(file);
    await teacher.sees("1 result added: Ben");
    await teacher.fill("Results", texts.join(" and "));
    await teacher.click(button("Add results"));
    await teacher.expect(() => teacher.driver.evaluate(gridRows), classroom.grid);
    await teacher.click(button("Add class list"));
    await teacher.click(field("Class list"));
    for (const name of classroom.register.split("\n")) {
      await teacher.type(name);
      await teacher.press("Enter");
    }
    await teacher.click(button("Save class list"));
    await teacher.sees("Dev");
    assert.match(await teacher.text(), classroom.commonestSlip);
    await teacher.click(button("Make a list of the hardest words"));
    await teacher.sees("“Hardest words: Week 4” is in My lists (2 words)");
  },
};

/** A page on disk has no address to link to. */
export const hostedJourneys = {
  async "a link is made, and played in a fresh profile"({ visit, home }) {
    const teacher = await visit(home);
    await importFile(teacher, "sheet.csv", "Week 4");
    await teacher.click(link("Share"));
    await teacher.click(field("Link"));
    const pupil = await visit(await teacher.focusedValue());
    await giveName(pupil, "Ana");
    await seesOnHome(pupil, "Week 4");
    await winHangman(pupil);
  },
};
