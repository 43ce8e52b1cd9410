// startGame and resumeGame, used as a caller in Node would use them.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import createEngine from "../../build/package/index.mjs";

const engine = await createEngine();
const words = ["owl", "yak", "newt", "heron", "lynx"];
const shown = ({ tiles }) => tiles.map(({ text }) => text || "_").join("");
const hangman = (options) => engine.startGame({ game: "hangman", words, seed: 1, ...options });

test("a program can tell that wi-fi is solved", () => {
  const game = hangman({ words: [{ word: "wi-fi", clue: "no cables" }] });
  const { outcome, view } = game.play("guess", "i");
  assert.deepEqual([outcome, shown(view), view.status, view.answer], ["right", "_i-_i", "playing", []]);
  game.play("guess", "z");
  game.play("guess", "W");
  const { keys, tiles, ...rest } = game.play("guess", "f").view;
  assert.deepEqual(tiles.slice(1, 3), [
    { text: "i", kind: "letter" },
    { text: "-", kind: "sign" },
  ]);
  assert.deepEqual([keys.length, keys.at(-1)], [26, { letter: "z", state: "wrong" }]);
  assert.deepEqual(rest, {
    status: "won",
    isFinished: false,
    clues: ["no cables"],
    answer: [{ text: "wi-fi", clue: "no cables", isRight: true }],
    wordCount: 1,
    wrongGuessesLeft: 6,
    level: 0,
    round: 1,
    right: 1,
    missed: 0,
  });
  assert.equal(game.play("next").view.isFinished, true);
});

test("Scramble takes an answer, at the level and in the style asked for", () => {
  const game = engine.startGame({ game: "scramble", words: ["wi-fi"], style: "one-word", startLevel: 1, seed: 1 });
  assert.equal(game.view().tiles.filter(({ kind }) => kind === "struck").length, 1);
  assert.equal(game.play("guess", "i").outcome, "not-now");
  assert.equal(game.play("answer", "wi-fi").view.status, "won");
});

test("the language, accents, alphabet and wrong guesses can be set", () => {
  const guess = (letter, options) => hangman({ words: ["piñón"], ...options }).play("guess", letter).view;
  assert.equal(shown(guess("n")), "__ñ_n");
  assert.equal(shown(guess("n", { language: "es" })), "____n");
  assert.equal(guess("o", { accentsCount: true, wrongGuesses: 1 }).status, "lost");
  const { keys } = hangman({ words: ["да"], language: "ru", alphabet: "абвгд" }).view();
  assert.equal(keys.map(({ letter }) => letter).join(""), "абвгд");
});

test("a seed fixes the puzzles, and without one it comes from Math.random", (t) => {
  const deal = (seed) => shown(engine.startGame({ game: "scramble", words, seed }).view());
  t.mock.method(Math, "random", () => 0.5);
  assert.equal(deal(undefined), deal(2 ** 31));
  assert.notEqual(deal(1), deal(2 ** 31));
});

test("a save goes on in another engine, even after the words are edited", async () => {
  const game = hangman({ words: ["piñón"], language: "es", accentsCount: true });
  const { view } = game.play("guess", "ñ");
  const other = await createEngine();
  assert.deepEqual(other.resumeGame({ words: ["piñón"], language: "es" }, game.save()).view(), view);
  const edited = other.resumeGame({ words: ["año", "piñón"], language: "es" }, game.save());
  assert.equal(shown(edited.view()), "__ñ__");
  assert.equal(edited.play("guess", "o").outcome, "wrong");
});

test("a game that is disposed of throws, and leaves others alone", () => {
  const other = hangman();
  for (const dispose of ["dispose", Symbol.dispose]) {
    const game = hangman();
    game[dispose]();
    game[dispose]();
    for (const use of [game.view, game.save, () => game.play("hint")]) assert.throws(use, /disposed of/);
  }
  assert.equal(other.play("hint").outcome, "hinted");
});

describe("bad input gives an error that names the cause, and the engine goes on", () => {
  for (const [name, call, type, message] of [
    ["no options", () => engine.startGame(), TypeError, /options must be an object/],
    ["no game", () => engine.startGame({ words }), TypeError, /game must be a string/],
    ["an unknown game", () => hangman({ game: "chess" }), RangeError, /one of: hangman, scramble, spell/],
    ["an unknown style", () => hangman({ style: "jazz" }), RangeError, /one of: classic, one-word/],
    ["a string as a list", () => hangman({ words: "owl" }), TypeError, /words must be an array/],
    ["a hole in a list", () => hangman({ words: ["owl", null] }), TypeError, /word must be a string/],
    ["a number as a clue", () => hangman({ words: [{ word: "owl", clue: 1 }] }), TypeError, /clue must be a string/],
    ["a long clue", () => hangman({ words: [{ word: "owl", clue: "a".repeat(501) }] }), RangeError, /500 characters/],
    ["no playable word", () => hangman({ words: ["2024"] }), RangeError, /no entry with a letter/],
    ["a language's name", () => hangman({ language: "French" }), RangeError, /language must be a tag/],
    ["a fraction as a seed", () => hangman({ seed: 0.5 }), TypeError, /seed must be/],
    ["no wrong guesses", () => hangman({ wrongGuesses: 0 }), RangeError, /from 1 to 12/],
    ["a string as a flag", () => hangman({ accentsCount: "no" }), TypeError, /true or false/],
    ["an unknown move", () => hangman().play("jump"), RangeError, /move must be one of: guess/],
    ["a number as a guess", () => hangman().play("guess", 1), TypeError, /text must be a string/],
    ["no save", () => engine.resumeGame({ words }), TypeError, /save must be a string/],
    ["half a save", () => engine.resumeGame({ words }, hangman().save().slice(0, 30)), RangeError, /save is damaged/],
  ]) {
    test(name, () => {
      assert.throws(call, { name: type.name, message });
      assert.equal(hangman({ words: ["owl"] }).play("solve", "owl").view.status, "won");
    });
  }
});

describe("letters", () => {
  test("of several characters are one tile and one key, and a save outlives them", () => {
    const game = hangman({ words: ["Llaeth"], language: "cy", letters: ["ll", "th", "x"] });
    const { view } = game.play("guess", "ll");
    assert.deepEqual([shown(view), view.keys.length], ["Ll___", 28]);
    assert.equal(shown(engine.resumeGame({ words: ["Llaeth"], language: "cy" }, game.save()).view()), "Ll____");
  });

  test("must be a short array of strings", () => {
    assert.throws(() => hangman({ letters: "ll" }), TypeError);
    assert.throws(() => hangman({ letters: [1] }), TypeError);
    assert.throws(() => hangman({ letters: Array(61).fill("ll") }), /at most 60/);
  });

  test("of another script cost nothing", () => {
    const { outcome, view } = hangman({ words: ["кот"], language: "ru" }).play("guess", "q");
    assert.deepEqual([outcome, view.wrongGuessesLeft], ["other-script", 7]);
    assert.equal(hangman({ words: ["곰"], language: "ko" }).play("guess", "ㄱ").outcome, "lone-jamo");
  });

  test("in a ligature answer for it", () => {
    assert.equal(engine.checkAnswer(["sœur"], { letters: "ruœs", count: 1 }, "soeur", "fr"), "right");
  });
});

test("Spell prompts, judges strictly and corrects, with the moves of Scramble", () => {
  const words = [{ word: "école", clue: "school", sentence: "Mon école est grande." }];
  const game = engine.startGame({ game: "spell", words, language: "fr", seed: 1 });
  const { prompt, tiles, clues, sentence } = game.view();
  assert.deepEqual([prompt, tiles, clues, sentence], ["clue", [], ["school"], "Mon ____ est grande."]);
  assert.deepEqual(game.dictation(), ["école", "Mon école est grande.", "école"]);
  assert.equal(game.play("answer", "").outcome, "wrong-count");
  const { outcome, view } = game.play("answer", "ecole");
  assert.deepEqual([outcome, view.status, view.mistake, view.mustCopy], ["wrong", "lost", "accent", true]);
  assert.deepEqual(view.correction[0], { right: "é", typed: "e", mistake: "accent" });
  assert.equal(game.play("next").view.status, "playing");
  assert.equal(game.play("answer", "ÉCOLE").outcome, "right");
  assert.equal(game.play("next").view.isFinished, true);
  game.dispose();
});
