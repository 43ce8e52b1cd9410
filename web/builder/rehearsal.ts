// Plays the opening game as a quick player would, so that split-engine.ts sees which functions it needs.
import { GameHandle } from "../../wasm/js/game-handle.ts";
import { letterCases, wordsInSet } from "../../wasm/js/generated/facts.ts";
import { PreparedList } from "../../wasm/js/prepared-list.ts";
import type { Bindings } from "../../wasm/js/types.ts";
import rows from "../model/lists/built-in/animals.json" with { type: "json" };
import { entryOf } from "../model/lists/list.ts";
import { opening } from "../model/play/opening.ts";
import { defaultRules } from "../model/rules.ts";

const letters = "abcdefghijklmnopqrstuvwxyz";
/** Any day will do. */
const today = 20_000;

/** A player has time for only a few guesses before the rest of the engine arrives, so one round is enough. */
export function rehearse(engine: Bindings, seeds: readonly number[]): void {
  const list = new PreparedList(engine, "en", false, { letters, spareLetters: "", rudeWords: [] });
  list.addAll(rows.map(entryOf));
  list.isRightToLeft();
  for (const seed of seeds) {
    const letterCase = letterCases[seed % letterCases.length] ?? "as-written";
    const game = GameHandle.start(
      list,
      {
        ...defaultRules,
        game: opening.game,
        source: "list",
        teams: 0,
        letterCase,
        setSize: wordsInSet,
        cluesAreHelp: true,
        today,
      },
      seed,
    );
    game.view();
    for (const move of ["show-clue", "hint"] as const) game.play(move, "", today);
    // Odd seeds win the round, and even ones are likely to lose it.
    for (const guess of `8E${seed % 2 ? game.wordsInPlay() : letters}`) {
      game.play("guess", guess, today);
      game.save();
    }
    game.dispose();
  }
  list.free();
}
