// Damages a stored game, its JSON or the engine's state inside it, and opens it again through the real engine.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { moves as moveNames } from "../../wasm/js/generated/facts.ts";
import { game, jsonDamage, list, rules, text, textDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { stored } from "../fuzz/page-modules.ts";
import { asHeld, openMatch, winRound } from "../fuzz/playing.ts";

const moves = fc.array(fc.tuple(fc.constantFrom(...moveNames), text));
const setup = fc.record({ game, rules, teams: fc.constantFrom(0, 2, 6) });
const seed = fc.nat();
const played = fc.record({ list: list.map(asHeld), setup, moves, seed });

/** Leaves one save in storage, and returns its key and what the player last saw. */
async function play({ list, setup, moves, seed }) {
  stored.clear();
  crypto.getRandomValues = (numbers) => numbers.fill(seed);
  const match = await openMatch(list, setup);
  for (const [move, text] of moves) match.play(move, text);
  match.close();
  return { key: [...stored.keys()][0], view: match.moment.value.view };
}

/** Whether it resumes or starts afresh, it is the game that was asked for, and can be undone and won. */
async function assertPlaysOn({ list, setup }) {
  const match = await openMatch(list, setup);
  for (;;) {
    const { view } = match.moment.value;
    assert.equal(view.teams.length, setup.teams);
    assert.equal(view.wrongGuessesAllowed > 0, setup.game === "hangman");
    if (!view.canUndo) break;
    match.play("undo");
    assert.equal(match.moment.value.last.outcome, "done");
  }
  winRound(match);
  winRound(match);
  match.close();
}

const number = fc.oneof(fc.nat(13), fc.constantFrom(-1, 255, 999_999_999, 1e9, 2 ** 31 - 1, 2 ** 32 - 1));

fuzz(50, {
  "a game resumes as it was, and plays on whatever happens to its JSON": fc.asyncProperty(
    played,
    fc.oneof(fc.tuple(jsonDamage, fc.constant(JSON.parse)), fc.tuple(textDamage(), fc.constant(String))),
    async (game, [damage, read]) => {
      const { key, view } = await play(game);
      const resumed = await openMatch(game.list, game.setup);
      resumed.close();
      assert.deepEqual(resumed.moment.value.view, view);
      stored.set(key, damage(read(stored.get(key))));
      await assertPlaysOn(game);
    },
  ),

  "a game plays on whatever happens to its state": fc.asyncProperty(
    played,
    fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.oneof(number, number, text)), { minLength: 1, maxLength: 2 }),
    async (game, edits) => {
      const { key } = await play(game);
      const save = JSON.parse(stored.get(key));
      const fields = save.state.split(" ");
      for (const [place, value] of edits) fields[place % fields.length] = value;
      stored.set(key, JSON.stringify({ ...save, state: fields.join(" ") }));
      await assertPlaysOn(game);
    },
  ),

  "another game's save is not resumed": fc.asyncProperty(played, setup, async (game, other) => {
    const foreign = stored.get((await play({ ...game, setup: other })).key);
    stored.set((await play(game)).key, foreign);
    await assertPlaysOn(game);
  }),
});
