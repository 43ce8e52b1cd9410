// The npm package's entry. index.d.mts says what each function does.
import glue from "built:engine-glue";
import compile from "built:engine-module";
import { read } from "../js/boundary.ts";
import { instantiate } from "../js/instantiate.ts";
import type { PreparedList } from "../js/prepared-list.ts";
import type { Bindings } from "../js/types.ts";
import { count, seedFrom, string, text, worded } from "./arguments.ts";
import { resumeGame, startGame } from "./game.ts";
import type { Engine } from "./index.d.mts";
import { listOf } from "./list.ts";

function withList<T>(engine: Bindings, words: unknown, language: unknown, use: (list: PreparedList) => T): T {
  if (!Array.isArray(words)) throw new TypeError("words must be an array of strings.");
  const entries = Array.from(words, (word) => ({ word: string(word, "Each word") }));
  return worded(() => {
    const list = listOf(engine, entries, { language });
    try {
      return use(list);
    } finally {
      list.free();
    }
  });
}

export default async function createEngine(): Promise<Engine> {
  const { bindings: engine } = await instantiate(glue, await compile());
  return {
    startGame: (options) => startGame(engine, options),

    resumeGame: (options, save) => resumeGame(engine, options, save),

    setupUnsolved: (phrase, language = "en") =>
      worded(() => read(engine.setupUnsolved(text(phrase, "phrase"), text(language, "language"))).unsolved),

    updateUnsolved(phrase, unsolved, guess, language = "en") {
      const reply = engine.updateUnsolved(
        text(phrase, "phrase"),
        text(unsolved, "unsolved"),
        text(guess, "guess"),
        text(language, "language"),
      );
      return worded(() => read(reply).unsolved);
    },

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
