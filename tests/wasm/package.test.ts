// The npm package, used as a caller in Node would use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import * as fc from "fast-check";
import createEngine from "../../build/package/index.mjs";

const engine = await createEngine();
const words = ["owl", "yak", "newt", "heron", "lynx"];
const seeded = { seed: 1, numRuns: 300 };

test("once installed, it is imported by name, has its types and ignores the device's language", (t) => {
  const project = mkdtempSync(join(tmpdir(), "unsolved-"));
  t.after(() => rmSync(project, { recursive: true }));
  const installed = join(project, "node_modules/unsolved");
  cpSync(new URL("../../build/package", import.meta.url), installed, { recursive: true });
  const script = `import create from "unsolved"; console.log((await create()).updateUnsolved("año", "---", "n", "qqq"));`;
  const options = { cwd: project, env: { LC_ALL: "es_ES.UTF-8" }, encoding: "utf8" };
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options), "-ñ-\n");
  assert.equal(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).name, "unsolved");
  assert.ok(existsSync(join(installed, "index.d.mts")));
});

test("the engine has six functions", () => {
  const names = ["checkAnswer", "makeChallenge", "resumeGame", "setupUnsolved", "startGame", "updateUnsolved"];
  assert.deepEqual(Object.keys(engine).sort(), names);
});

test("a program written against release 1 still works", () => {
  const paths = ["../compatibility/release-1.mjs", "../../build/package/index.mjs"];
  const files = paths.map((path) => join(import.meta.dirname, path));
  assert.equal(execFileSync(process.execPath, files, { encoding: "utf8" }), "Release 1's program works.\n");
});

describe("Hangman", () => {
  test("hides letters and nothing else", () => {
    assert.equal(engine.setupUnsolved("wi-fi on"), "----- --");
    assert.equal(engine.setupUnsolved("R2-D2 don’t 👋🏽 cafe\u0301"), "-2--2 ---’- 👋🏽 ----");
  });

  test("follows the language, which is English by default", () => {
    for (const [phrase, guess, language, expected] of [
      ["año", "n", undefined, "-ñ-"],
      ["año", "n", "es", "---"],
      ["año", "n", "gl", "---"],
      ["råka", "a", "nn", "---a"],
      ["maçã", "A", "pt_BR", "-a-ã"],
      ["čvorac", "c", "sr@latin", "-----c"],
      ["crème brûlée", "e", "fr", "--è-e ----ée"],
      ["İZMİR", "i", "tr", "İ--İ-"],
      ["İZMİR", "ı", "tr", "-----"],
      ["מלחמים", "מ", "he", "מ--מ-ם"],
      ["ਰਿੱਛ", "ਰ", "pa", "ਰਿੱ-"],
      ["かがみ", "か", "ja", "か--"],
    ]) {
      assert.equal(engine.updateUnsolved(phrase, engine.setupUnsolved(phrase, language), guess, language), expected);
    }
  });

  test("a lone surrogate swallows nothing", () => {
    assert.equal(engine.setupUnsolved("a\uD83Dbc"), "-\uFFFD--");
  });

  test("a byte-order mark and Windows line ends do not put a puzzle out of step", () => {
    const phrase = "\uFEFFthe cafe\u0301\r\naround the corner";
    const unsolved = engine.setupUnsolved(phrase);
    assert.equal(engine.updateUnsolved(phrase, unsolved, "e"), "--e ---e\u0301\r\n------ --e ----e-");
  });

  test("property: guessing each character of any phrase reveals it", () => {
    const property = fc.property(fc.string({ unit: "grapheme", maxLength: 20 }), (text) => {
      const phrase = `a ${text}`;
      let unsolved = engine.setupUnsolved(phrase);
      for (const { segment } of new Intl.Segmenter().segment(phrase)) {
        if (engine.setupUnsolved(segment) === "-" && segment !== "-") {
          unsolved = engine.updateUnsolved(phrase, unsolved, segment);
        }
      }
      assert.equal(unsolved, phrase);
    });
    fc.assert(property, seeded);
  });
});

describe("Scramble", () => {
  test("a seed gives one puzzle, as a plain object, in any engine", async () => {
    const expected = { letters: "_lo", count: 1, words: ["owl"] };
    assert.deepEqual(engine.makeChallenge(words, 1, 42), expected);
    assert.deepEqual((await createEngine()).makeChallenge(words, 1, 2 ** 32 + 42), expected);
  });

  test("judges by the letters and the count alone", () => {
    const puzzle = { letters: "kw_loa", count: 2, words: ["newt", "lynx"] };
    assert.equal(engine.checkAnswer(words, puzzle, "yak owl"), "right");
    assert.equal(engine.checkAnswer(words, puzzle, "newt lynx"), "wrong");
    assert.equal(engine.checkAnswer(words, puzzle, "yak"), "wrong-count");
    assert.equal(engine.checkAnswer(["snake", "snail"], { letters: "as_n_", count: 1 }, "SNAIL"), "right");
    assert.equal(engine.checkAnswer(["año"], { letters: "oña", count: 1 }, "ano"), "right");
    assert.equal(engine.checkAnswer(["año"], { letters: "oña", count: 1 }, "ano", "es"), "wrong");
  });

  test("leaves out repeats and entries with no letter, and strikes out no more than there is", () => {
    const expected = { letters: "__", count: 1, words: ["ox"] };
    assert.deepEqual(engine.makeChallenge(["?", "ox", "OX", ""], 2 ** 40, 1), expected);
  });

  test("property: any puzzle accepts its own words", () => {
    const entry = fc.string({ unit: "grapheme", maxLength: 8 });
    const property = fc.property(fc.array(entry), fc.nat(6), fc.integer(), (entries, strikeOuts, seed) => {
      const list = ["महान्", ...entries];
      const puzzle = engine.makeChallenge(list, strikeOuts, seed);
      assert.equal(engine.checkAnswer(list, puzzle, puzzle.words.join(" ")), "right");
    });
    fc.assert(property, seeded);
  });
});

describe("bad input gives an Error that names the cause, and the engine goes on", () => {
  const puzzle = { letters: "kayl_o", count: 2 };
  const overSixteenMegabytes = () => Array.from({ length: 35_000 }, (_, i) => `${i}`.padEnd(500, "a"));
  for (const [name, call, message] of [
    ["no phrase", () => engine.setupUnsolved(), /phrase must be a string/],
    ["a long phrase", () => engine.setupUnsolved("a".repeat(501)), /500 characters/],
    ["a huge phrase", () => engine.setupUnsolved("é".repeat(50_000_000)), /500 characters/],
    ["a language's name", () => engine.setupUnsolved("ox", "French"), /language must be a tag/],
    ["a number as a guess", () => engine.updateUnsolved("ox", "--", 111), /guess must be a string/],
    ["two letters as a guess", () => engine.updateUnsolved("ox", "--", "ox"), /one letter/],
    ["a digit as a guess", () => engine.updateUnsolved("r2", "-2", "2"), /one letter/],
    ["another phrase's puzzle", () => engine.updateUnsolved("ox", "---", "o"), /does not belong/],
    ["a string as a list", () => engine.makeChallenge("owl yak", 0, 1), /words must be an array/],
    ["a hole in a list", () => engine.makeChallenge(["owl", undefined], 0, 1), /word must be a string/],
    ["no playable word", () => engine.makeChallenge(["2024"], 0, 1), /no entry with a letter/],
    ["a long entry", () => engine.makeChallenge(["a".repeat(501)], 0, 1), /500 characters/],
    ["a huge list", () => engine.makeChallenge(overSixteenMegabytes(), 0, 1), /16 MB/],
    ["negative strike-outs", () => engine.makeChallenge(words, -1, 1), /strikeOuts must be/],
    ["a fraction as a seed", () => engine.makeChallenge(words, 0, 0.5), /seed must be/],
    ["no puzzle", () => engine.checkAnswer(words, null, "owl"), /puzzle.letters must be/],
    ["four words", () => engine.checkAnswer(words, { ...puzzle, count: 4 }, "owl"), /does not belong/],
    ["a sign as a tile", () => engine.checkAnswer(words, { ...puzzle, letters: "o?l" }, "owl"), /does not belong/],
    ["a long answer", () => engine.checkAnswer(words, puzzle, "a".repeat(3001)), /3,000 in an answer/],
  ]) {
    test(name, () => {
      assert.throws(call, (error) => error instanceof Error && message.test(error.message));
      assert.equal(engine.checkAnswer(words, puzzle, "owl yak"), "right");
    });
  }
});
