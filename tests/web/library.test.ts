// Own lists under two tabs, full storage, deletion and backup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "../fuzz/page-modules.ts";
import { beginGame, boardOf, freshBrowser, inHangman, listOf, openTab, withStorageFull, wordsOf } from "./tabs.ts";

const records = (tab) => tab.library.value.records;
const storedWords = async () =>
  records(await openTab())
    .map(wordsOf)
    .sort();

async function twoTabs() {
  const first = await freshBrowser();
  await first.saveList(listOf("Week 4", "otter yak"));
  return [first, await openTab(), records(first)[0]];
}

test("an unsaved copy goes beside another tab's edit, and never over it", async () => {
  const [first, second, original] = await twoTabs();
  await withStorageFull(() => first.saveList(listOf("Week 4", "otter yak newt"), original));
  await second.saveList(listOf("Week 4", "otter yak heron"), original);
  const id = await first.saveList(listOf("Week 4", "otter yak newt owl"), records(first)[0]);
  assert.notEqual(id, original.id);
  assert.deepEqual(await storedWords(), ["otter yak heron", "otter yak newt owl"]);
  assert.deepEqual(records(first).map(wordsOf).sort(), await storedWords());
  assert.equal(first.library.value.hasUnsaved, false);
});

test("an unsaved copy makes way once it hears of the other edit, and an open editor follows it", async () => {
  const [first, second, original] = await twoTabs();
  await withStorageFull(() => first.saveList(listOf("Week 4", "otter yak newt"), original));
  const [inEditor] = records(first);
  await second.saveList(listOf("Week 4", "otter yak heron"), original);
  first.otherTabs.dispatchEvent(new Event("message"));
  await first.saveList(listOf("Other", "ox"));
  assert.deepEqual(await storedWords(), ["otter yak heron", "otter yak newt", "ox"]);
  await first.saveList(listOf("Week 4", "otter yak newt owl"), inEditor);
  assert.deepEqual(await storedWords(), ["otter yak heron", "otter yak newt owl", "ox"]);
});

test("an unsaved copy replaces the list that it was made from, once there is room", async () => {
  const [tab, , original] = await twoTabs();
  await withStorageFull(() => tab.saveList(listOf("Week 4", "otter"), original));
  await withStorageFull(() => tab.saveList(listOf("Week 4", "otter owl"), records(tab)[0]));
  assert.equal(await tab.saveList(listOf("Week 4", "otter owl ox"), records(tab)[0]), original.id);
  assert.deepEqual(await storedWords(), ["otter owl ox"]);
});

test("two versions of a list say which is which", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2030, 0, 7, 9, 0) });
  const [first, second, original] = await twoTabs();
  assert.equal(first.differenceOf(original.id), "");
  t.mock.timers.tick(60_000);
  await first.saveList(listOf("Week 4", "otter newt"), original);
  t.mock.timers.tick(120_000);
  await second.saveList(listOf("Week 4", "otter heron"), original);
  const [newer, older] = records(second).map(({ id }) => second.differenceOf(id));
  assert.match(newer, /^newer, saved .*9:03.* · has “heron”$/);
  assert.match(older, /^older, saved .*9:01.* · has “newt”$/);
});

test("a deleted list leaves nothing, and comes back with its game and its teams", async () => {
  const [tab, , record] = await twoTabs();
  const board = await beginGame(tab, tab.onShelf(record.id));
  stored.set(`unsolved:teams:${record.id}`, '{"version":1,"game":"hangman","names":["Owls",""],"seconds":0}');
  const before = new Map(stored);
  const deletion = await tab.deleteList(record);
  assert.deepEqual([[...stored], await storedWords()], [[], []]);
  await tab.undoDeletion(deletion);
  assert.deepEqual(stored, before);
  assert.deepEqual(records(await openTab()), [record]);
  assert.deepEqual(await inHangman(tab, tab.onShelf(record.id), boardOf), board);
});

test("a game that another tab played on a deleted list goes a day later", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2030, 0, 7) });
  const [first, second, record] = await twoTabs();
  const keptId = await first.saveList(listOf("Week 5", "ox"));
  await beginGame(first, first.onShelf(keptId));
  await first.deleteList(record);
  await beginGame(second, second.onShelf(record.id));
  await first.forgetStrayGames();
  assert.equal(stored.size, 2);
  t.mock.timers.tick(25 * 60 * 60 * 1000);
  await first.forgetStrayGames();
  assert.deepEqual([...stored.keys()], [`unsolved:game:${keptId}:hangman`]);
});

test("a backup holds sentences, letters and hidden lists, and a hidden list stays hidden", async () => {
  const tab = await freshBrowser();
  const entries = [{ word: "llan", clue: "church", sentence: "Dyma'r llan." }];
  await tab.saveList({ title: "Cymraeg", language: "cy", letters: ["ll"], entries });
  const sent = tab.asPlayable({ id: "u1-1", changedAt: 1, ...listOf("Test", "otter yak") });
  const choices = { games: ["hangman"], rules: { ...tab.defaultRules, showList: false }, hangmanTitle: "" };
  await tab.keepHandedLists(await tab.unpackHandout(await tab.packHandout([sent], choices)), 5);
  const before = records(tab);
  assert.deepEqual([before[0].letters, before[0].entries], [["ll"], entries]);
  const backup = await tab.backupOf(before);
  assert.doesNotMatch(backup, /otter/);

  const other = await freshBrowser();
  for (const list of await other.listsInBackup(backup)) await other.restoreList(list);
  for (const list of await other.listsInBackup(backup)) await other.restoreList(list);
  assert.deepEqual(records(await openTab()), before);
});

test("direction controls in a user's text reach neither a message nor a title", async () => {
  const tab = await freshBrowser();
  for (const control of "\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069") {
    assert.equal(tab.t("deleted", { title: `We${control}ek` }), "“Week” is deleted.");
    assert.equal(tab.asPlayable({ id: "u1-1", ...listOf(`We${control}ek`, "ox") }).title, "Week");
  }
  assert.equal(tab.t("deleted", { title: "می\u200Cروم" }), "“می\u200Cروم” is deleted.");
});
