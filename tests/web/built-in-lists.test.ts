// Checks the shape of the built-in word lists, and that no clue gives its word away.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { translatedTags } from "../../web/builder/translations.ts";
import { pageModules } from "../fuzz/page-modules.ts";

const folder = new URL("../../web/model/lists/built-in/", import.meta.url);
const forChildren = {
  animals: "Animals",
  food: "Food",
  nature: "Nature",
  space: "Space",
  school: "School",
  sports: "Sport and play",
};
const titles = { ...forChildren, tricky: "Tricky spellings", rare: "Rare words" };

const entriesOf = (id) => JSON.parse(readFileSync(new URL(`${id}.json`, folder), "utf8"));
const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** For any language: whether the clue holds the word's first four letters, whatever their case and accents. */
const givesAway = ([word, clue]) => bare(clue).includes(bare(word).slice(0, 4));

/** For English: the clue's words that start like the answer, hold it, or form its start or end. */
function giveaways(word, clue) {
  const answer = word.toLowerCase();
  return clue
    .toLowerCase()
    .match(/[a-z]{3,}/g)
    .filter((part) => {
      const stem = part.replace(/(?<=...)(s|ed|ing)$/, "");
      return part.includes(answer.slice(0, 4)) || answer.startsWith(stem) || answer.endsWith(stem);
    });
}

test("a giveaway is the word, its stem or a part of a compound", () => {
  assert.deepEqual(giveaways("Mars", "Mars is red"), ["mars"]);
  assert.deepEqual(giveaways("juggling", "What a juggler does"), ["juggler"]);
  assert.deepEqual(giveaways("rainbow", "Bows after it rained"), ["bows", "rained"]);
  assert.deepEqual(giveaways("owl", "Hoots in the night"), []);
});

test("a giveaway is the word or its stem, in any case and with any accents", () => {
  assert.ok(givesAway(["león", "Vive con la Leona"]));
  assert.ok(givesAway(["أسد", "ابن الأسد"]));
  assert.ok(!givesAway(["león", "El rey de la selva"]));
});

test("the page offers each file as a list, with Animals in every language", async () => {
  const { builtInLists } = await pageModules("model/lists/built-in.ts");
  const english = Object.keys(titles).toSpliced(1, 0, "first");
  const ids = [...english, ...translatedTags.map((tag) => `animals-${tag}`)];
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  assert.deepEqual(files.sort(), ids.map((id) => `${id}.json`).sort());
  assert.deepEqual(
    builtInLists.map(({ id }) => id),
    ids.toSpliced(ids.indexOf("tricky"), 0, "everyday"),
  );
  assert.deepEqual(
    builtInLists.flatMap(({ id, isHard }) => (isHard ? id : [])),
    ["tricky", "rare"],
  );
  assert.deepEqual(
    builtInLists.flatMap(({ id, hasPictures }) => (hasPictures ? id : [])),
    ["first"],
  );
  for (const { id, language, entries } of builtInLists) {
    if (id === "everyday") continue; // It has no file, and daily.test.ts checks it.
    assert.equal(language, english.includes(id) ? "en" : id.replace("animals-", ""));
    assert.deepEqual(
      (await entries()).map(({ word, clue }) => [word, clue]),
      entriesOf(id),
    );
  }
});

for (const [id, title] of Object.entries(titles)) {
  describe(title, () => {
    const entries = entriesOf(id);
    const words = entries.map(([word]) => word);

    test("has forty different words, each with a clue of its own", () => {
      assert.equal(entries.length, 40);
      assert.equal(new Set(words.map((word) => word.toLowerCase())).size, 40);
      assert.equal(new Set(entries.map(([, clue]) => clue)).size, 40);
    });

    test("has single words of mixed lengths", () => {
      for (const word of words) assert.match(word, id in forChildren ? /^[A-Za-z][a-z]{2,9}$/ : /^[a-z]{5,}$/);
      assert.ok(new Set(words.map((word) => word.length)).size >= 7);
    });

    test("has short clues", () => {
      for (const [, clue] of entries) assert.match(clue, /^[A-Z][ -~]{8,38}$/);
    });

    test("gives no word away", () => {
      const leaky = entries.filter(([word, clue]) => giveaways(word, clue).length > 0);
      assert.deepEqual(leaky, []);
    });

    test("avoids the usual differences between British and American spelling", () => {
      const regional =
        /\b((col|flav|fav|neighb|harb|arm)ou?r|(cent|met|lit|theat)(re|er)s?\b|gr[ae]y\b|\w{4,}i[sz]e\b)/i;
      for (const entry of entries) assert.doesNotMatch(entry.join(" "), regional);
    });
  });
}

describe("First words", () => {
  const entries = entriesOf("first");

  test("has forty different words, each with a picture of its own", () => {
    assert.equal(entries.length, 40);
    assert.equal(new Set(entries.map(([word]) => word)).size, 40);
    assert.equal(new Set(entries.map(([, clue]) => clue)).size, 40);
  });

  test("has words of three or four letters, and one emoji for each clue", () => {
    for (const [word, clue] of entries) {
      assert.match(word, /^[a-z]{3,4}$/);
      assert.match(clue, /^\p{RGI_Emoji}$/v);
    }
  });
});

for (const tag of translatedTags) {
  describe(`Animals in ${tag}`, () => {
    const entries = entriesOf(`animals-${tag}`);

    test("has thirty different animals, each with a clue of its own", () => {
      assert.equal(entries.length, 30);
      assert.equal(new Set(entries.map(([word]) => bare(word))).size, 30);
      assert.equal(new Set(entries.map(([, clue]) => clue)).size, 30);
    });

    test("has single words and short clues", () => {
      for (const [word, clue] of entries) {
        assert.match(word, /^\p{L}[\p{L}\p{M}]*$/u);
        assert.doesNotMatch(word, /(?=\p{M})\p{scx=Arabic}/u, "Arabic is played without vowel marks");
        assert.equal(word, word.normalize());
        assert.match(clue, /^\p{L}.{3,38}$/u);
      }
    });

    test("gives no animal away", () => {
      assert.deepEqual(entries.filter(givesAway), []);
    });
  });
}
