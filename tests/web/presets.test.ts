// What Share makes: presets, built-in lists sent by name, and class pages made with no browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { packHandout } from "../../web/model/handout/pack-handout.ts";
import { isAltered, presetNames, presetOf, presets } from "../../web/model/handout/presets.ts";
import { assemblePage } from "../../web/platform/page/assemble.ts";
import { freshBrowser } from "./tabs.ts";

const tab = await freshBrowser();
const example = (name) => readFileSync(new URL(`../fixtures/formats/1/${name}`, import.meta.url), "utf8").trim();
const inside = (packed) => JSON.parse(inflateSync(Buffer.from(packed.slice(2, -1), "base64url")));
const linkOf = (version, lists) =>
  `${version}.${deflateSync(JSON.stringify({ lists, games: ["hangman"], rules: {} })).toString("base64url")}z`;
const fingerprint = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);
const ownList = (entries) => ({
  id: "week-4",
  changedAt: 3,
  origin: "own",
  title: "Week 4",
  language: "en",
  entries: async () => entries,
});

test("each preset sends its games and rules, and is known again", async () => {
  const all = ["hangman", "scramble", "spell"];
  const sent = {};
  for (const name of presetNames) {
    const { games, rules } = inside(await packHandout([tab.onShelf("food")], presets[name]));
    sent[name] = [games, rules];
    assert.deepEqual([presetOf(presets[name]), isAltered(presets[name])], [name, false]);
    const renamed = { ...presets[name], hangmanTitle: "Balloons" };
    assert.deepEqual([presetOf(renamed), isAltered(renamed)], [name, true]);
  }
  assert.deepEqual(sent, {
    "early-years": [all, { style: "one-word", wrongGuesses: 10, sayWord: true, strikeOuts: false, earlyYears: true }],
    practice: [all, { style: "one-word" }],
    test: [["spell"], { style: "one-word", isTest: true, hints: false, showList: false }],
  });
});

test("a test hides the list and the hints, whatever else was chosen", async () => {
  const choices = { ...presets.practice, rules: { ...tab.defaultRules, isTest: true } };
  const { rules } = inside(await packHandout([tab.onShelf("food")], choices));
  assert.deepEqual(rules, { isTest: true, hints: false, showList: false });
});

test("a built-in list goes by its name, and opens whole", async () => {
  const packed = await packHandout([tab.onShelf("animals-es")], presets.practice);
  assert.deepEqual(inside(packed).lists, [{ builtIn: "animals-es" }]);
  const [list] = await tab.unpackHandout(packed);
  assert.deepEqual(tab.onlyContent(list), await tab.contentOf(tab.onShelf("animals-es")));
});

test("a name that this release lacks is from a newer one, and version 1 has no names", async () => {
  await assert.rejects(tab.unpackHandout(linkOf(2, [{ builtIn: "dinosaurs" }])), { reason: "newer" });
  await assert.rejects(tab.unpackHandout(linkOf(2, [{ builtIn: 7 }])), { reason: "damaged" });
  await assert.rejects(tab.unpackHandout(linkOf(1, [{ builtIn: "food" }])), { reason: "damaged" });
});

/** Links that were sent long ago name these lists. To change one, add a list with a new name. */
const pinned = {
  "animals-ar": ["الحيوانات", "ar", "56db11a634211e4c"],
  "animals-de": ["Tiere", "de", "30465e5001c01db9"],
  "animals-es": ["Animales", "es", "836c84db15b100a1"],
  "animals-fr": ["Animaux", "fr", "732c1f5d493c3fc0"],
  "animals-pt": ["Animais", "pt", "137e3ff7b2765d6b"],
  animals: ["Animals", "en", "fe4b75d175fac649"],
  first: ["First words", "en", "2cd723f273dc6722"],
  food: ["Food", "en", "3305fe9f993c54cc"],
  nature: ["Nature", "en", "a940499facd692e7"],
  rare: ["Rare words", "en", "7f47680a05bc47ed"],
  school: ["School", "en", "70b404ed2bd0b08f"],
  space: ["Space", "en", "b65895d0fbb52837"],
  sports: ["Sport and play", "en", "42ea19bb8fac49ed"],
  everyday: ["Everyday words", "en", "d3ade3f37ac238be"],
  tricky: ["Tricky spellings", "en", "5352a1e904a225f2"],
};

test("every built-in list keeps its title, language, words and order", async () => {
  const found = {};
  for (const { id, title, language, entries } of tab.shelf())
    found[id] = [title, language, fingerprint((await entries()).map(({ word }) => word).join("\n"))];
  assert.deepEqual(found, pinned);
});

test("a version 1 link keeps its two games and version 1's defaults", async () => {
  const [{ lesson }] = await tab.unpackHandout(example("link.txt").split("/").at(-1));
  assert.deepEqual(lesson.games, ["hangman", "scramble"]);
  const [bare] = await tab.unpackHandout(linkOf(1, [{ title: "", language: "en", entries: [["ox", ""]] }]));
  assert.deepEqual(bare.lesson.rules, {
    wrongGuesses: 7,
    style: "classic",
    startLevel: 0,
    clues: true,
    hints: true,
    showList: true,
    accentsCount: false,
    sayWord: false,
    picture: "balloons",
    isTest: false,
    prompt: "automatic",
    spellAccentsCount: true,
    wordsInHandout: 0,
    strikeOuts: true,
    earlyYears: false,
  });
});

test("a list of many slices packs whole", async () => {
  const rows = Array.from({ length: 40_000 }, (_, at) => [`wörd${at}`, fingerprint(String(at))]);
  const packed = await packHandout([ownList(rows.map(tab.entryOf))], presets.practice);
  assert.deepEqual(inside(packed).lists[0].entries, rows);
});

test("a Node with no stand-ins for a browser makes a class page, always of the same bytes", () => {
  const script = `
    import { packHandout } from "./model/handout/pack-handout.ts";
    import { presets } from "./model/handout/presets.ts";
    import { assemblePage } from "./platform/page/assemble.ts";
    const handout = await packHandout([(${ownList})([{ word: "otter", clue: "swims" }])], presets.test);
    process.stdout.write(assemblePage({ policy: "", icon: "", parts: [] }, { handout }, "Week 4"));`;
  const cwd = new URL("../../web", import.meta.url);
  const html = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd, encoding: "utf8" });
  assert.equal(inside(tab.handoutIn(html)).lists[0].edition, 3);
  assert.equal(fingerprint(tab.handoutIn(html)), "3245828bacaccfb4");
});

test("a class page's title is text", () => {
  const html = assemblePage(
    { policy: "", icon: "", parts: [] },
    { handout: "real" },
    'A&B\u202E</title> id="page-data">"handout":"x',
  );
  assert.equal(
    /<title>(.*?)<\/title>/.exec(html)[1],
    "A&#38;B&#60;/title&#62; id=&#34;page-data&#34;&#62;&#34;handout&#34;:&#34;x",
  );
  assert.equal(tab.handoutIn(html), "real");
});
