// A program written against release 1 of the npm package. Never edit it: if it fails, the package has broken a promise.
// Usage: node release-1.mjs PATH/index.mjs
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { default: createEngine } = await import(pathToFileURL(process.argv[2]));
const engine = await createEngine();
const { setupUnsolved, updateUnsolved, makeChallenge, checkAnswer } = engine;

assert.equal(setupUnsolved("wi-fi on"), "----- --");
assert.equal(setupUnsolved('R2-D2 "don’t"\r\n\\ 👋🏽', "fr"), '-2--2 "---’-"\r\n\\ 👋🏽');
assert.equal(updateUnsolved("Wi-Fi on", "----- --", "I"), "-i--i --");
assert.equal(updateUnsolved("año", "---", "n"), "-ñ-");
assert.equal(updateUnsolved("año", "---", "n", "es"), "---");
assert.equal(updateUnsolved("İZMİR", "-----", "i", "tr_TR.UTF-8"), "İ--İ-");

const words = ["owl", "yak", "newt", "heron", "lynx", "polar bear", "OWL", "?"];
const dealt = [
  makeChallenge(words, 0, 1),
  makeChallenge(words, 1, 42),
  makeChallenge(words, 3, 2 ** 32 + 7),
  makeChallenge(["piñón", "año", "niña"], 2, -5, "es"),
  makeChallenge(["מים", "שלום"], 1, 3, "he"),
];
assert.deepEqual(dealt, [
  { letters: "arranxlepbloy", count: 2, words: ["lynx", "polar bear"] },
  { letters: "laaprr_eo", count: 1, words: ["polar bear"] },
  { letters: "_nw_at_", count: 2, words: ["yak", "newt"] },
  { letters: "_a_", count: 1, words: ["año"] },
  { letters: "ל_ום", count: 1, words: ["שלום"] },
]);

assert.equal(checkAnswer(words, dealt[0], dealt[0].words.join(" ")), "right");
assert.equal(checkAnswer(words, { letters: "kw_loa", count: 2 }, "YAK owl"), "right");
assert.equal(checkAnswer(words, { letters: "kw_loa", count: 2 }, "newt lynx"), "wrong");
assert.equal(checkAnswer(words, { letters: "kw_loa", count: 2 }, "yak"), "wrong-count");
assert.equal(checkAnswer(["año"], { letters: "oña", count: 1 }, "ano", "es"), "wrong");

assert.throws(() => setupUnsolved(7), TypeError);
assert.throws(() => makeChallenge("owl", 0, 1), TypeError);
assert.throws(() => makeChallenge([{ word: "owl" }], 0, 1), TypeError);
assert.throws(() => setupUnsolved("a".repeat(501)), RangeError);
assert.throws(() => setupUnsolved("ox", "French"), RangeError);
assert.throws(() => updateUnsolved("ox", "--", "ox"), RangeError);
assert.throws(() => makeChallenge(["2024"], 0, 1), RangeError);
assert.throws(() => checkAnswer(words, { letters: "owl", count: 4 }, "owl"), RangeError);

console.log("Release 1's program works.");
