// What the page knows about a language's letters, and how it reads long ones from a keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inKeyboardRows } from "../../web/board/layouts.ts";
import { guessesIn, typeOn } from "../../web/games/hangman/long-letters.ts";
import { pageModules } from "../fuzz/page-modules.ts";

const { fallbackOf, knownTag, languageSchema, lettersOf, lettersOffered } = await pageModules(
  "model/lists/world-languages.ts",
  "model/lists/list.ts",
);

test("a language offers the long letters that its readers count", () => {
  const offered = (tag) => lettersOffered(tag).join(" ");
  assert.equal(offered("cy"), "ch dd ff ng ll ph rh th");
  assert.equal(offered("hu"), "cs dz dzs gy ly ny sz ty zs");
  assert.equal(offered("nl-BE"), "ij");
  assert.equal(offered("sr@latin"), "dž lj nj");
  for (const tag of ["en", "es", "sr", "lo", "qqq", ""]) assert.equal(offered(tag), "");
});

test("Serbian in Latin is Latin, however its tag is written", () => {
  for (const tag of ["sr@latin", "sr-Latn", "sr_RS.UTF-8@latin", "sr_Latn_RS", "sr-latn"]) {
    assert.equal(knownTag(tag), "sr-Latn", tag);
    const stored = languageSchema["~standard"].validate(tag).value;
    assert.equal(new Intl.Locale(stored).script, "Latn", tag);
    const keys = [...lettersOf(stored).letters].map((letter) => ({ letter }));
    assert.equal(inKeyboardRows(keys, stored)[0].at(-1).letter, "đ", tag);
  }
  assert.equal(knownTag("sr_RS"), "sr");
});

test("a language that the page lacks names the one that it gets", () => {
  const tags = ["fr", "pt_BR", "is", "zh-TW", "yue", "ti", "qqq", "!"];
  assert.deepEqual(tags.map(fallbackOf), [undefined, undefined, undefined, undefined, "zh-Hant", "am", "en", "en"]);
});

test("decoys are letters of the language's neighbours", () => {
  assert.match(lettersOf("en").spareLetters, /^(?=.*œ)(?=.*ß)(?=.*þ)/);
  for (const tag of ["en", "fr", "de", "es", "ru"]) assert.doesNotMatch(lettersOf(tag).spareLetters, /[ŝųƴſªәŭĕ]/, tag);
  assert.match(lettersOf("ru").spareLetters, /є/);
  assert.doesNotMatch(lettersOf("en").spareLetters, /є/);
});

test("keys that may begin a long letter wait for the next", () => {
  const long = ["sh", "igh", "dz", "dzs", "cʼh"];
  const typing = (keys) => {
    let held = "";
    const guessed = [...keys].flatMap((key) => {
      const next = typeOn(held, key, long, "en");
      held = next.held;
      return next.guesses;
    });
    return `${guessed.join(" ")}|${held}`;
  };
  const expected = {
    a: "a|",
    s: "|s",
    Sh: "Sh|",
    ssh: "s sh|",
    sat: "s a t|",
    igx: "i g x|",
    dza: "dz a|",
    "c'h": "c'h|",
  };
  for (const [keys, result] of Object.entries(expected)) assert.equal(typing(keys), result, keys);
  assert.deepEqual([guessesIn("dz", long, "en"), guessesIn("ig", long, "en")], [["dz"], ["i", "g"]]);
});
