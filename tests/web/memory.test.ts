// What the page adds to the engine's rules of memory: storage, tabs, and which lists Review may ask from.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "../fuzz/page-modules.ts";
import { animals, example, keep, monday, review, setDay } from "./memory-support.ts";
import { freshBrowser, listOf, openTab, withStorageFull } from "./tabs.ts";

/** Plays Spell on Monday, with `answerFor` each word, until it gives no answer or the game ends. */
async function spell(tab, list, answerFor = (word) => word, playerId = "") {
  setDay(monday);
  const rules = list.lesson?.rules ?? tab.defaultRules;
  const player = { id: playerId, name: "" };
  const match = await tab.Match.open({ game: "spell", list, player, rules, letterCase: "as-written", teams: 0 });
  const view = () => match.moment.value.view;
  for (let round = 0; !view().isFinished; round++) {
    const [word] = match.prompt();
    const answer = answerFor(word, round);
    if (!answer) break;
    match.play("answer", answer);
    await tab.rememberMove(match, match.moment.value);
    if (view().mustCopy) match.play("answer", word);
    if (view().status !== "playing") match.play("next");
  }
  match.close();
  setDay(monday + 1);
}

async function handOut(tab, list, rules) {
  const choices = { games: ["spell"], rules: { ...tab.defaultRules, ...rules }, hangmanTitle: "" };
  const packed = await tab.packHandout([tab.asPlayable({ ...list, id: "u1-1", changedAt: 1 })], choices);
  const [arrived] = await tab.keepHandedLists(await tab.unpackHandout(packed));
  return tab.onShelf(arrived.list.id);
}

const progress = async (tab, list) => tab.progressOn(list, "", await tab.memoryOf(""));
const names = (words) => words.map(({ word, misspelling }) => `${word} ${misspelling}`.trim());

test("a word's history is one player's, and is shared between their lists", async () => {
  const tab = await freshBrowser();
  await spell(tab, await keep(tab, listOf("One", "otter yak")), (word) => word.replace("tt", "t"));
  const other = await keep(tab, listOf("Two", "OTTER newt", "en-GB"));
  const french = await keep(tab, listOf("Trois", "yak", "fr"));
  assert.deepEqual(await progress(await openTab(), other), {
    known: [],
    learning: [{ word: "OTTER", misspelling: "oter" }],
    new: [{ word: "newt", misspelling: "" }],
  });
  assert.deepEqual(names((await progress(tab, french)).new), ["yak"]);
  assert.deepEqual(await review(tab), ["otter", "yak"]);
  assert.deepEqual(await review(tab, "pother"), []);
});

test("Review drops a deleted list's words, even from an open sitting, and undo brings them back", async () => {
  const tab = await freshBrowser();
  const [first, second] = [await keep(tab, listOf("One", "otter")), await keep(tab, listOf("Two", "qwerty"))];
  for (const list of [first, second]) await spell(tab, list);
  const sitting = await tab.openSitting("", "Review");
  await spell(tab, sitting, () => undefined);
  const remove = ({ id }) => tab.deleteList(tab.library.value.records.find((record) => record.id === id));
  const deletion = await remove(first);
  assert.deepEqual(await review(tab), ["qwerty"]);
  await remove(second);
  assert.deepEqual(await review(tab), []);
  await tab.undoDeletion(deletion);
  assert.deepEqual(await review(tab), ["otter"]);
});

test("a sitting has one language and the entries' clues and sentences, and forgives what the teacher does", async () => {
  const tab = await freshBrowser();
  const entries = [{ word: "école", clue: "school", sentence: "Je vais à l’école." }];
  await spell(tab, await handOut(tab, { title: "Un", language: "fr-CA", entries }, { spellAccentsCount: false }));
  await spell(tab, await keep(tab, listOf("Uno", "gatto", "it")));
  const sitting = await tab.openSitting("", "Review");
  assert.deepEqual(
    [sitting.language, sitting.rules, await sitting.entries()],
    ["fr-CA", { spellAccentsCount: false }, entries],
  );
});

test("the words of a test are kept out of Review and progress until it is finished", async () => {
  const tab = await freshBrowser();
  const practice = await keep(tab, listOf("Practice", "otter newt"));
  await spell(tab, practice);
  const friday = await handOut(tab, listOf("Friday", "otter yak"), { isTest: true });
  await spell(tab, friday, (word, round) => round === 0 && `${word}x`);
  assert.deepEqual(await review(tab), ["newt"]);
  assert.deepEqual(names((await progress(tab, practice)).learning), ["newt"]);
  await spell(tab, friday);
  assert.deepEqual(await review(tab), ["newt", "otter", "yak"]);

  const match = await tab.Match.open({
    game: "spell",
    list: friday,
    rules: friday.lesson.rules,
    letterCase: "small",
    teams: 0,
  });
  assert.equal(match.play("practise"), "done");
  match.close();
  assert.deepEqual(await review(tab), ["newt", "otter", "yak"]);
});

test("a test that has not been begun gives Review no word", async () => {
  const tab = await freshBrowser();
  await tab.keepBelongings("", example.belongings);
  await handOut(tab, animals, { isTest: true });
  setDay(monday);
  assert.deepEqual(await review(tab), []);
});

test("typed words are not remembered", async () => {
  const tab = await freshBrowser();
  const typed = { ...(await keep(tab, animals)), id: "typed", origin: "typed" };
  await spell(tab, typed, (word, round) => round < 2 && word);
  assert.equal((await tab.memoryOf("")).size, 0);
});

test("with storage full, words are remembered until the page closes", async () => {
  const tab = await freshBrowser();
  const list = await keep(tab, listOf("One", "otter"));
  await withStorageFull(async () => {
    await spell(tab, list);
    assert.deepEqual(await review(tab), ["otter"]);
  });
});

test("the stored example opens, and two tabs take in the attempt that a closed page left", async () => {
  const tab = await freshBrowser();
  const list = await keep(tab, animals);
  await tab.keepBelongings("", example.belongings);
  stored.set("unsolved:attempts", JSON.stringify(example.attempts));
  setDay(monday);
  for (const found of await Promise.all([progress(tab, list), progress(await openTab(), list)])) {
    assert.deepEqual([found.known, found.learning, found.new].map(names), [
      ["otter oter", "polar bear"],
      ["yak", "heron herron"],
      ["newt"],
    ]);
  }
  assert.equal(stored.has("unsolved:attempts"), false);
  stored.set("unsolved:game:review:spell", JSON.stringify({ version: 2, state: "", isFinished: false, playedAt: 0 }));
  assert.deepEqual(await review(tab), ["yak", "otter"]);
  setDay(monday + 1);
  assert.deepEqual(await review(tab), ["heron", "yak"]);
});
