// Checks the alphabets, decoy characters and rude words that the builder distils for the page.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import { deflateRawSync, gzipSync } from "node:zlib";
import {
  alphabets,
  borrowedLetters,
  commonCharacters,
  distinctLetters,
  longLetters,
  rudeWords,
} from "../../web/builder/language-data.ts";

const require = createRequire(new URL("../../web/", import.meta.url));
const gzippedSize = (value) => gzipSync(JSON.stringify(value)).length;

describe("alphabets", () => {
  const all = alphabets();

  test("cover CLDR's modern languages, except those with no short alphabet", () => {
    const levels = require("cldr-core/coverageLevels.json").coverageLevels;
    const missing = Object.keys(levels).filter((tag) => levels[tag] === "modern" && !(tag in all));
    assert.deepEqual(missing.sort(), ["am", "chr", "ja", "ko", "ti", "yue", "yue-Hans", "zh", "zh-Hant"]);
  });

  test("cover smaller languages that schools teach", () => {
    for (const tag of "la eo mi haw cy ga gd eu br fo mt lb yi se nb".split(" ")) assert.ok(all[tag], tag);
  });

  test("hold only distinct lower-case NFC letters, and few keys", () => {
    for (const [tag, alphabet] of Object.entries(all)) {
      assert.match(alphabet, /^[\p{Ll}\p{Lo}\p{Lm}]+$/u, tag);
      assert.doesNotMatch(alphabet, /[ʻʼـำຳ]/, tag);
      assert.equal(alphabet, alphabet.normalize("NFC"), tag);
      const letters = [...alphabet];
      assert.equal(new Set(letters).size, letters.length, tag);
      const { compare } = new Intl.Collator([tag, "en"], { sensitivity: "base" });
      const keys = letters.sort(compare).filter((letter, i) => i === 0 || compare(letters[i - 1], letter) !== 0);
      assert.ok(keys.length >= 12 && keys.length <= 60, `${tag} has ${keys.length} keys`);
    }
  });

  test("take no stray Latin letter from CLDR's escapes", () => {
    for (const [tag, alphabet] of Object.entries(all)) {
      if (/[a-z]/.test(alphabet)) assert.match(alphabet, /^\p{Script=Latin}+$/u, tag);
    }
  });

  test("are right for familiar languages", () => {
    assert.equal(all.en, "abcdefghijklmnopqrstuvwxyz");
    assert.equal(all.es, "abcdefghijklmnopqrstuvwxyzáéíñóúü");
    assert.equal(all.tr, "abcdefghijklmnoprstuvyzçöüğış");
  });

  test("keep letters that CLDR has only in a sequence, or lacks", () => {
    const needed = { qu: "c", br: "c", mi: "g", yi: "פײ", so: "aeiou", la: "aqx", ky: "вф", ml: "ൻർ" };
    for (const [tag, letters] of Object.entries(needed)) {
      for (const letter of letters) assert.ok(all[tag].includes(letter), `${tag} ${letter}`);
    }
  });

  test("put a plain letter before its variants", () => {
    const pairs = {
      fr: "eé cç",
      el: "σς αά",
      he: "כך מם נן פף צץ",
      yi: "פף",
      ar: "اأ اء تة هة يى",
      vi: "ăằ",
      ps: "یي",
      ru: "её",
    };
    for (const [tag, list] of Object.entries(pairs)) {
      for (const [plain, variant] of list.split(" ")) assert.match(all[tag], new RegExp(`${plain}.*${variant}`));
    }
  });

  test("never label a key with an accented form of one of its letters", () => {
    for (const [tag, alphabet] of Object.entries(all)) {
      const { compare } = new Intl.Collator([tag, "en"], { sensitivity: "base" });
      for (const letter of alphabet) {
        const label = [...alphabet].find((other) => compare(other, letter) === 0);
        const [base] = label.normalize("NFD");
        assert.ok(base === label || compare(base, label) !== 0, `${tag} ${label}`);
      }
    }
  });

  test("list a script or region only where its letters differ", () => {
    assert.ok(all.de.includes("ß") && !all["de-CH"].includes("ß"));
    assert.ok(all.sr.includes("ђ") && all["sr-Latn"].includes("đ"));
    for (const tag of ["en-GB", "de-AT", "sr-Cyrl"]) assert.equal(all[tag], undefined);
  });

  test("fit in 4 KB gzipped", () => assert.ok(gzippedSize(all) < 4 * 1024));
});

test("a letter that heads its own section of a dictionary is distinct", () => {
  const { is, gl, fo, ru, en } = distinctLetters();
  assert.deepEqual([is, gl, fo, ru, en], ["áæéíðóöúýþ", "ñ", "æø", "й", undefined]);
});

test("long letters, distinct letters and borrowed ones fit in 2 KB gzipped", () => {
  assert.ok(gzippedSize([longLetters(), distinctLetters(), borrowedLetters()]) < 2 * 1024);
});

describe("common characters", () => {
  const all = commonCharacters();

  test("are 150 different characters of each language's script", () => {
    assert.deepEqual(Object.keys(all), ["am", "ja", "ko", "zh", "zh-Hant"]);
    assert.match(all.am, /^\p{Script=Ethiopic}{150}$/u);
    assert.match(all.ko, /^[가-힣]{150}$/);
    assert.match(all.zh, /^(?=.*鱼)\p{Script=Han}{150}$/u);
    assert.match(all["zh-Hant"], /^(?=.*魚)\p{Script=Han}{150}$/u);
    for (const characters of Object.values(all)) assert.equal(new Set(characters).size, characters.length);
  });

  test("start Japanese with every full-size hiragana", () => {
    assert.match(all.ja, /^[あ-ん]{73}ー\p{Script=Han}{150}$/u);
    assert.doesNotMatch(all.ja, /[ぁぃぅぇぉっゃゅょゎ]/);
  });

  test("fit in 3 KB gzipped", () => assert.ok(gzippedSize(all) < 3 * 1024));
});

// Failures name a language or a position, so that no log shows a rude word.
describe("rude words", () => {
  const all = rudeWords();
  const source = require("naughty-words");

  test("are keyed by bare language", () => {
    for (const language of Object.keys(all)) assert.match(language, /^[a-z]{2,3}$/);
    assert.deepEqual([all.no, all.tlh], [undefined, undefined]);
  });

  test("are sorted, spelled as tiles are, and never hold one another", () => {
    for (const [language, words] of Object.entries(all)) {
      for (const [i, word] of words.entries()) {
        const place = `${language} ${i}`;
        assert.ok(/^([\p{L}\p{Nd}]\p{M}*)+$/u.test(word) && word === word.toLowerCase().normalize("NFC"), place);
        assert.ok(i === 0 || words[i - 1] < word, place);
        assert.equal(words.filter((other) => word.includes(other)).length, 1, place);
      }
    }
  });

  test("catch every English entry, and every other of up to eight characters", () => {
    for (const [tag, entries] of Object.entries(source).filter(([tag]) => tag !== "tlh")) {
      const language = { no: "nb", "fr-CA-u-sd-caqc": "fr" }[tag] ?? tag;
      for (const [i, entry] of entries.entries()) {
        const lowered = entry.toLocaleLowerCase(language).normalize("NFC");
        const tiles = lowered.replace(/[^\p{L}\p{M}\p{Nd}]/gu, "");
        if (tiles === "" || (language !== "en" && tiles.length > 8)) continue;
        const isCaught = all[language].some((word) => tiles.includes(word));
        assert.ok(isCaught, `${tag} ${i}`);
      }
    }
  });

  test("fit in 6.5 KB deflated, English aside, as a line of words for each language", () => {
    const lines = Object.entries(all).flatMap(([tag, words]) => (tag === "en" ? [] : `${tag} ${words.join(" ")}`));
    assert.ok(deflateRawSync(lines.join("\n"), { level: 9 }).length < 6.5 * 1024);
  });
});
