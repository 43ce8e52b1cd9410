// The npm package: checks its callers' arguments, words the engine's errors, and hides the prepared list.
import { EngineError, inbound, orThrow } from "../js/boundary.ts";
import { loadEngine } from "../js/load.ts";
import { PreparedList } from "../js/prepared-list.ts";
import type { Bindings, ErrorCode } from "../js/types.ts";
import type { Engine } from "./index.d.mts";

const messages: Partial<Record<ErrorCode, string>> = {
  "too-long": "The text is past the limit of 500 characters in a phrase or an entry, or 3,000 in an answer.",
  "list-too-long": "The list is past the limit of 16 MB.",
  "empty-list": "The list has no entry with a letter.",
  "bad-language": "language must be a tag such as fr or pt_BR.",
  "bad-guess": "guess must be exactly one letter.",
  "bad-puzzle": "The puzzle does not belong to this phrase or list.",
};

function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string.`);
  // Embind drops a byte-order mark from long strings only, which would leave a puzzle shorter than its phrase.
  return inbound(value).replace(/^\uFEFF+/, "");
}

function count(value: unknown, name: string): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 0) {
    throw new TypeError(`${name} must be a whole number, 0 or more.`);
  }
  return Math.min(value, 2 ** 31 - 1);
}

/** Any integer will do, such as Date.now(); its low 32 bits count. */
function seedFrom(value: unknown): number {
  if (typeof value !== "number" || !Number.isInteger(value)) throw new TypeError("seed must be a whole number.");
  return value >>> 0;
}

function worded<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof EngineError ? new RangeError(messages[error.code] ?? error.code) : error;
  }
}

function withList<T>(engine: Bindings, words: unknown, language: unknown, use: (list: PreparedList) => T): T {
  if (!Array.isArray(words)) throw new TypeError("words must be an array of strings.");
  return worded(() => {
    // A code unit is at least a byte. The engine would find the same, but only after reading 16 MB of words.
    if (words.reduce((units, word) => units + (word?.length ?? 0), 0) > 2 ** 24) throw new EngineError("list-too-long");
    const list = new PreparedList(engine, text(language, "language"));
    try {
      for (const word of words) {
        const leftOut = list.add(text(word, "Each word"));
        if (leftOut === "too-long" || leftOut === "list-too-long") throw new EngineError(leftOut);
      }
      return use(list);
    } finally {
      list.free();
    }
  });
}

export default async function createEngine(): Promise<Engine> {
  const engine = await loadEngine();
  return {
    setupUnsolved: (phrase, language = "en") =>
      worded(() => orThrow(engine.setupUnsolved(text(phrase, "phrase"), text(language, "language")))),

    updateUnsolved: (phrase, unsolved, guess, language = "en") =>
      worded(() =>
        orThrow(
          engine.updateUnsolved(
            text(phrase, "phrase"),
            text(unsolved, "unsolved"),
            text(guess, "guess"),
            text(language, "language"),
          ),
        ),
      ),

    makeChallenge: (words, strikeOuts, seed, language = "en") =>
      withList(engine, words, language, (list) => list.makeChallenge(count(strikeOuts, "strikeOuts"), seedFrom(seed))),

    checkAnswer: (words, puzzle, answer, language = "en") =>
      withList(engine, words, language, (list) =>
        list.checkAnswer(
          text(puzzle?.letters, "puzzle.letters"),
          count(puzzle.count, "puzzle.count"),
          text(answer, "answer"),
        ),
      ),
  };
}
