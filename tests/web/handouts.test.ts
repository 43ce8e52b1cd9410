// Links and class pages: corrections, limits, and the stored examples of each version.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { packed } from "../fuzz/arbitraries.ts";
import { stored } from "../fuzz/page-modules.ts";
import { beginGame, boardOf, freshBrowser, inHangman, listOf, openTab, wordsOf } from "./tabs.ts";

const teacher = await freshBrowser();

const example = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), "utf8").trim();
const packedIn = (link) => link.split("/").at(-1);

const practice = { games: ["hangman", "scramble"], rules: teacher.defaultRules, hangmanTitle: "" };
const hiddenTest = { ...practice, games: ["hangman"], rules: { ...practice.rules, hints: false, showList: false } };

const own = (list, changedAt, id = "u1-1") => teacher.asPlayable({ ...list, id, changedAt });
const send = (list, choices = practice) => teacher.packHandout([list].flat(), choices);

const misspelt = listOf("Week 4", "otter yak heron badger wesel");
const corrected = listOf("Week 4", "otter yak heron badger weasel");

const ways = {
  link: async (tab, text) => tab.keepHandedLists(await tab.unpackHandout(text)),
  "class page": async (tab, text) => tab.openClassLists(await tab.unpackHandout(text)),
};
const outcomes = async (arriving) => (await arriving).map(({ outcome }) => outcome);

for (const [way, open] of Object.entries(ways)) {
  test(`a corrected ${way} keeps the pupil's game, and the older one does not undo it`, async () => {
    const pupil = await freshBrowser();
    const older = await send(own(misspelt, 1));
    const [first] = await open(pupil, older);
    const board = await beginGame(pupil, pupil.asPlayable(first.list));
    assert.equal(board.guessesLeft, 6);

    const newer = await send(own({ ...corrected, title: "Week four" }, 2));
    for (const [text, expected] of [
      [newer, "updated"],
      [older, "outdated"],
      [newer, "unchanged"],
    ]) {
      const tab = await openTab();
      const [{ list, outcome }] = await open(tab, text);
      assert.deepEqual([outcome, list.id, wordsOf(list)], [expected, first.list.id, wordsOf(corrected)]);
      assert.deepEqual(await inHangman(tab, tab.asPlayable(list), boardOf), board);
    }
    assert.equal((await openTab()).library.value.records.length, way === "link" ? 1 : 0);
  });

  test(`of two editions of a ${way} that are fractions, the one opened last is played`, async () => {
    const pupil = await freshBrowser();
    const [first] = await open(pupil, await send(own(misspelt, 0.9)));
    const [{ list, outcome }] = await open(await openTab(), await send(own(corrected, 0.2)));
    assert.deepEqual([outcome, list.id, wordsOf(list)], ["updated", first.list.id, wordsOf(corrected)]);
    assert.deepEqual(await outcomes(open(await openTab(), await send(own(corrected, 0.2)))), ["unchanged"]);
  });

  test(`a ${way} is a new list if it is another teacher's, has other settings, or has a new title and words`, async () => {
    const pupil = await freshBrowser();
    const ids = new Set();
    for (const text of [
      await send(own(misspelt, 1)),
      await send(own(corrected, 2, "u2-2")),
      await send(own(corrected, 2), hiddenTest),
      await send(own(listOf("Week 5", "oak elm ash"), 3)),
    ]) {
      const [{ list, outcome }] = await open(pupil, text);
      assert.equal(outcome, "new");
      ids.add(list.id);
    }
    assert.equal(ids.size, 4);
  });
}

test("a tab that has not heard of a correction cannot undo it", async () => {
  const [first, second] = [await freshBrowser(), await openTab()];
  await ways.link(first, await send(own(corrected, 2)));
  await ways.link(second, await send(own(misspelt, 1)));
  assert.deepEqual(second.library.value.records.map(wordsOf), [wordsOf(corrected)]);
});

test("a teacher who opens their own link keeps their own list", async () => {
  const tab = await freshBrowser();
  const id = await tab.saveList(misspelt);
  assert.deepEqual(await outcomes(ways.link(tab, await send(own(corrected, 2 ** 50, id)))), ["new"]);
  assert.deepEqual(await tab.contentOf(tab.onShelf(id)), misspelt);
});

test("the practice and the test say which is which", async () => {
  const pupil = await freshBrowser();
  const said = [];
  for (const choices of [practice, hiddenTest])
    said.push(...(await ways.link(pupil, await send(own(corrected, 1), choices))));
  assert.deepEqual(
    said.map(({ list }) => pupil.differenceOf(list.id)),
    ["Hangman + Scramble · with hints", "Hangman · no hints · words hidden"],
  );
});

test("a list from a version 1 link keeps its id and seed, and is corrected with its version 1 game", async () => {
  const pupil = await freshBrowser();
  const link = packedIn(example("1/link.txt"));
  const [{ list }] = await ways.link(pupil, link);
  assert.deepEqual([list.id, list.lesson.seed], ["h1sfppn4-0", 3896229136]);
  const key = `unsolved:game:${list.id}:hangman`;
  const saveOfVersion1 = JSON.parse(example("1/local-storage.json"))["unsolved:game:uamn4oi-zbgh8j:hangman"];
  stored.set(key, saveOfVersion1);

  const better = { ...list, lesson: undefined, entries: [{ word: "gato", clue: "cat" }, ...list.entries] };
  assert.deepEqual(await outcomes(ways.link(pupil, await send(own(better, 1), list.lesson))), ["updated"]);
  assert.deepEqual((await inHangman(pupil, pupil.onShelf(list.id), boardOf)).words, ["ratón"]);
  assert.deepEqual(await outcomes(ways.link(pupil, link)), ["outdated"]);
  assert.deepEqual(pupil.library.value.records.map(wordsOf), [wordsOf(better)]);
});

test("a version 1 list stays if the newcomer has other words, or if both are copies of a built-in list", async () => {
  const pupil = await freshBrowser();
  const animals = await pupil.contentOf(pupil.onShelf("animals"));
  for (const [first, second] of [
    [misspelt, listOf("Week 4", "otter yak oak elm ash")],
    [animals, { ...animals, entries: animals.entries.slice(1) }],
  ]) {
    await ways.link(pupil, packed(JSON.stringify({ ...practice, lists: [pupil.withRows(first)] })));
    assert.deepEqual(await outcomes(ways.link(pupil, await send(own(second, 1)))), ["new"]);
  }
});

test("a link opens the same with anything stuck to its end, but not if it is cut short", async () => {
  for (const [text, unpack] of [
    [await send(own(corrected, 1)), teacher.unpackHandout],
    [packedIn(example("1/link.txt")), teacher.unpackHandout],
    [packedIn(example("1/phrase-link.txt")), teacher.unpackPhrase],
  ]) {
    for (const ending of [".", ").", "%20", "?utm_source=quiz", "&fbclid=Iz-9", "/", "_", "%E2%80%8B", ">", "Thanks"])
      assert.deepEqual(await unpack(text + ending), await unpack(text), ending);
    for (let length = 0; length < text.length; length++)
      await assert.rejects(unpack(`${text.slice(0, length)}.`), { reason: "damaged" });
  }
});

test("a handout holds 1,000 lists, and one more is refused as too many", async () => {
  const lists = Array.from({ length: 1001 }, (_, place) => own(listOf(`Week ${place}`, "ox"), 1, `u1-${place}`));
  assert.equal((await teacher.unpackHandout(await send(lists.slice(1)))).length, 1000);
  await assert.rejects(send(lists), { reason: "too-many" });
  const tooMany = packed(JSON.stringify({ ...practice, lists: Array(1001).fill(teacher.withRows(corrected)) }));
  await assert.rejects(teacher.unpackHandout(tooMany), { reason: "too-many" });
});

test("sentences count toward the limits as clues do", async () => {
  const entries = Array(40_000).fill({ word: "ox", clue: "", sentence: "a".repeat(450) });
  await assert.rejects(teacher.checkList({ language: "en", entries }), { reason: "too-large" });
  assert.equal((await teacher.vet(entries, "en")).isTooLarge, true);
  const around = [500, 501].map((length) => ({ word: `w${length}`, clue: "", sentence: "𝒂".repeat(length) }));
  assert.deepEqual([...(await teacher.vet(around, "en")).leftOut], [[1, "too-long"]]);
});

test("the stored examples of version 2 open whole", async () => {
  const content = {
    title: "Wythnos 4",
    language: "cy",
    letters: ["ch", "ll"],
    entries: [
      { word: "llyfr", clue: "book", sentence: "Dyma fy llyfr i." },
      { word: "chwech", clue: "six" },
      { word: "cath", clue: "", sentence: "Mae cath yn yr ardd." },
    ],
  };
  const [linked] = await teacher.unpackHandout(packedIn(example("2/link.txt")));
  assert.deepEqual(linked, {
    ...content,
    id: "hz2047m-3911618966",
    stamp: { key: "z2047m", edition: 1798196043009 },
    lesson: { ...hiddenTest, seed: 3281210741 },
  });
  assert.deepEqual(await teacher.unpackHandout(teacher.handoutIn(example("2/class-page.html"))), [linked]);
  assert.deepEqual(await teacher.listsInBackup(example("2/backup.json")), [
    { version: 2, changedAt: 1798196065781, ...linked },
    { version: 2, changedAt: 1798196043009, id: "uamn4oi-zbgh8j", ...content },
  ]);
});
