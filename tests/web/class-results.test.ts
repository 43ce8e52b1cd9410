// The teacher's results in storage: taking them in, editions, class lists, deletion and the list of hardest words.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { textOf } from "../browser/class-of.ts";
import { jsonDamage, text } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { pageCode } from "../fuzz/page-modules.ts";
import { withStorageFull } from "./tabs.ts";

const code = await pageCode(
  ...["class-list", "edits", "hardest", "intake", "sheets", "store"].map((name) => `model/class/${name}.ts`),
  "model/library/changes.ts",
  "model/library/library.ts",
  "model/players/belongings.ts",
  "platform/engine.ts",
  "platform/storage-fault.ts",
);

let tabsOpened = 0;
const openTab = () => import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}#${tabsOpened++}`);

function freshBrowser() {
  globalThis.indexedDB = new IDBFactory();
  return openTab();
}

async function tables(tab) {
  const { results, notes } = await tab.readCollected();
  const engine = await tab.engine();
  return tab.sheetsOf(results.values()).map((sheet) => tab.tableOf(engine, sheet, notes, { counted: "first" }));
}

const names = ({ pupils }) => pupils.map(({ name }) => name).sort();
const allRight = (words) => Object.fromEntries(words.split(" ").map((word) => [word, word]));
const edition = (number, title, key = "week4") => ({
  list: { key, edition: number, title, language: "en" },
  finishedAt: number * 1e9,
});

const classLists = {
  "Ana Ruiz\r\n\r\n  Ben  Ng ": ["Ana Ruiz", "Ben Ng"],
  "1. Ruiz, Ana\n2) Ng,Ben\n- Cy\n• Di\nc) Ed": ["Ana Ruiz", "Ben Ng", "Cy", "Di", "Ed"],
  "No.\tFirst name\tSurname\tClass\n1\tAna\tRuiz\t4B\n2\tBen\tNg\t4B": ["Ana Ruiz", "Ben Ng"],
  'Name,Email\n"Ruiz, Ana",ana@example.org\nBen Ng,ben@example.org': ["Ana Ruiz", "Ben Ng"],
  "Class 4B:\nAna\t4B\tF\nKing, Ben, Jr.": ["Ana", "Ben King Jr."],
  "Ana, Ben Ng, Cy": ["Ana", "Ben Ng", "Cy"],
  "Ana Ruiz, Ben Ng": ["Ana Ruiz", "Ben Ng"],
  "Ruiz, Ana <a@example.org>; Ng, Ben <b@example.org>": ["Ana Ruiz", "Ben Ng"],
  "١. ليلى\n٢. عمر": ["ليلى", "عمر"],
  "Pupil 1\nPupil 2": ["Pupil 1", "Pupil 2"],
  "": [],
};

test("a class list is read as teachers paste it", async () => {
  const { namesIn } = await freshBrowser();
  for (const [text, expected] of Object.entries(classLists)) assert.deepEqual(namesIn(text), expected, text);
  assert.equal(namesIn("Ana\n".repeat(1000)).length, 1000);
  assert.equal(namesIn("Ana\n".repeat(1001)), undefined);
});

test("the fuller copy is kept in either order, and two tabs lose nothing", async () => {
  const copies = [textOf("a", "Ana", allRight("owl"), { wordCount: 2 }), textOf("a", "Ana", allRight("owl yak"))];
  for (const [first, second, added] of [
    [...copies, 1],
    [...copies.toReversed(), 0],
  ]) {
    const [tab, other] = [await freshBrowser(), await openTab()];
    await Promise.all([tab.takeIn([first]), other.takeIn([textOf("b", "Ben", allRight("owl"))])]);
    assert.equal((await tab.takeIn([second])).added.length, added);
    const [{ pupils }] = await tables(await openTab());
    assert.deepEqual(
      pupils.map(({ name, right }) => `${name} ${right}`),
      ["Ana 2", "Ben 1"],
    );
  }
});

test("a corrected list stays on its sheet, and next week's words get their own", async () => {
  const texts = [
    textOf("a", "Ana", allRight("owl yak newt lynx herron"), edition(1, "Weak 4")),
    textOf("b", "Ben", allRight("owl yak newt lynx heron"), edition(2, "Week 4")),
    textOf("c", "Cy", allRight("red blue green pink heron"), edition(3, "Week 4")),
    textOf("d", "Di", allRight("one two"), edition(4, "Week 6")),
  ];
  for (const order of [texts, texts.toReversed()]) {
    const tab = await freshBrowser();
    for (const text of order) await tab.takeIn([text]);
    assert.deepEqual(
      (await tables(tab)).map((table) => `${table.sheet.latest.list.title}: ${names(table)}`),
      ["Week 6: Di", "Week 4: Cy", "Week 4: Ana,Ben"],
    );
  }
});

test("editions that are fractions follow each other in the order in which they were played", async () => {
  const on = (day, fraction) => ({ ...edition(fraction, "Week 4"), finishedAt: day * 1e9 });
  const tab = await freshBrowser();
  await tab.takeIn([
    textOf("a", "Ana", allRight("owl yak newt lynx herron"), on(1, 0.9)),
    textOf("b", "Ben", allRight("owl yak newt lynx heron"), on(2, 0.1)),
    textOf("c", "Cy", allRight("red blue green pink grey"), on(3, 0.5)),
  ]);
  assert.deepEqual((await tables(tab)).map(names), [["Cy"], ["Ana", "Ben"]]);
});

test("a class list serves other handouts of that class, and no other class", async () => {
  const tab = await freshBrowser();
  await tab.takeIn([textOf("a", "Ana", allRight("owl"), edition(1, "One", "one"))]);
  await tab.setClassList((await tables(tab))[0].sheet, ["Ana", "Ben"]);
  await tab.takeIn([textOf("b", "Ben", allRight("yak"), edition(2, "Two", "two"))]);
  await tab.takeIn([textOf("z", "Zoe", allRight("elk"), edition(3, "Three", "three"))]);
  assert.deepEqual(
    (await tables(tab)).map(({ missing }) => missing),
    [[], ["Ana"], ["Ben"]],
  );
});

test("parting and merging are kept, deleting leaves no name behind, and undo brings it all back", async () => {
  const tab = await freshBrowser();
  await tab.takeIn(["Sam", "sam", "Benny", ""].map((name, id) => textOf(`id${id}`, name, allRight("owl"))));
  const [table] = await tables(tab);
  const [sam, benny, nameless] = table.pupils;
  await tab.part(table, sam, sam.results[1]);
  await tab.merge(table.sheet, benny, "Ben");
  await tab.merge(table.sheet, nameless, "Cy");
  const everyone = ["Ben", "Cy", "Sam", "Sam (2)"];
  assert.deepEqual(names((await tables(await openTab()))[0]), everyone);

  const pupilDeleted = await tab.deleteResults(table.sheet, benny.results);
  assert.deepEqual((await tables(tab))[0].notes.merges, []);
  await tab.setClassList(table.sheet, ["Ben", "Di"]);
  await tab.undoDeletion(pupilDeleted);
  assert.deepEqual((await tables(tab))[0].missing, ["Di"]);
  const allDeleted = await tab.deleteResults(table.sheet, table.sheet.results);
  assert.deepEqual(await tab.readCollected(), { results: new Map(), notes: new Map() });
  await tab.undoDeletion(allDeleted);
  assert.deepEqual(names((await tables(tab))[0]), everyone);
});

test("the list of the hardest words has the teacher's clues and sentences, and is made once", async () => {
  const tab = await freshBrowser();
  const entries = [
    { word: "owl", clue: "hoots" },
    { word: "yak", clue: "hairy", sentence: "The yak is warm." },
    { word: "elk", clue: "antlers" },
  ];
  await tab.saveList({ title: "Renamed", language: "en", entries });
  await tab.takeIn([textOf("a", "Ana", { owl: "oul", yak: "yac", elk: "elk" }), textOf("b", "Ben", allRight("owl"))]);
  const [table] = await tables(tab);
  const id = await tab.saveHardest(table, "Hardest");
  assert.deepEqual(tab.library.value.records.find((list) => list.id === id).entries, [entries[1], entries[0]]);
  assert.equal(await tab.saveHardest(table, "Hardest"), id);
});

test("the list of the hardest words leaves out a word that the teacher has since corrected", async () => {
  const tab = await freshBrowser();
  await tab.takeIn([textOf("a", "Ana", { recieve: "receive", yak: "yac", elk: "elk" })]);
  const [table] = await tables(tab);
  const entries = ["receive", "yak", "elk"].map((word) => ({ word, clue: "" }));
  await tab.saveList({ title: table.sheet.latest.list.title, language: "en", entries });
  const id = await tab.saveHardest(table, "Hardest");
  const words = tab.library.value.records.find((list) => list.id === id).entries.map(({ word }) => word);
  assert.deepEqual(words, ["yak", "elk"]);
});

test("full storage is noted at once, and the results are still shown", async () => {
  const tab = await freshBrowser();
  await withStorageFull(() => tab.takeIn([textOf("a", "Ana", allRight("owl"))]));
  assert.equal(tab.hasStorageFailed.value, true);
  assert.deepEqual((await tables(tab)).map(names), [["Ana"]]);
});

test("past a limit nothing is added", async () => {
  const tab = await freshBrowser();
  const manyWords = (id) => textOf(id, id, allRight(Array.from({ length: 2501 }, (_, n) => id + n).join(" ")));
  assert.equal((await tab.takeIn([manyWords("a")])).added.length, 1);
  assert.deepEqual(await tab.takeIn([manyWords("b")]), { added: [], repeated: [], problems: [{ reason: "full" }] });
  assert.deepEqual((await tab.takeIn(["x".repeat(2 ** 24 + 1)])).problems, [{ reason: "too-much" }]);
  assert.deepEqual((await tables(tab)).map(names), [["a"]]);
});

const example = JSON.parse(readFileSync(new URL("../fixtures/formats/2/class-results.json", import.meta.url), "utf8"));

test("the stored example opens whole", async () => {
  const tab = await freshBrowser();
  await tab.keepBelongings(tab.teacherId, example);
  const [table] = await tables(tab);
  assert.deepEqual(names(table), ["Ben Ng", "Sam", "Sam (2)"]);
  assert.deepEqual(table.missing, ["Cy Oh"]);
  assert.deepEqual(table.words, [
    { text: "friend", asked: 3, right: 1, misspellings: [{ typed: "freind", count: 2 }] },
  ]);
});

const fuzzed = await openTab();

fuzz(100, {
  "a damaged record costs no other, and any class list is accounted for": fc.asyncProperty(
    fc.nat(example.length - 1),
    jsonDamage,
    fc.array(text, { maxLength: 5 }),
    async (place, damage, lines) => {
      const [kind, key, value] = example[place];
      await fuzzed.keepBelongings(fuzzed.teacherId, example.with(place, [kind, key, JSON.parse(damage(value) || "0")]));
      const found = await tables(fuzzed);
      const ids = found.flatMap(({ pupils }) => pupils.flatMap(({ results }) => results.map(({ id }) => id)));
      for (const id of ["a", "b", "c"]) assert.ok(id === key || ids.includes(id), id);

      const classList = fuzzed.namesIn(lines.join("\n"));
      await fuzzed.setClassList(found[0].sheet, classList);
      const [{ missing, pupils }] = await tables(fuzzed);
      assert.ok(missing.every((name) => classList.includes(name)));
      assert.ok(missing.length >= classList.length - pupils.length);
    },
  ),
});
