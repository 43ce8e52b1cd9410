// Keeps each player's results on this device, until the player is removed.
import * as v from "valibot";
import type { Playable } from "../lists/list.ts";
import type { Match } from "../play/match.ts";
import { belongings } from "../players/belongings.ts";
import type { Player } from "../players/players.ts";
import { type FirstTry, isFuller, type Result, resultSchema, resultVersion } from "./result.ts";

const keptSchema = v.object({
  version: v.literal(resultVersion),
  listId: v.string(),
  /** The engine's number for the attempt. It starts again from 1 if the saved game is lost, and `result.attempt` does not. */
  attemptInGame: v.number(),
  result: resultSchema,
});

type Kept = v.InferOutput<typeof keptSchema>;

const store = belongings("result", keptSchema);

async function keptFor(playerId: string, listId: string): Promise<Kept[]> {
  return [...(await store.all(playerId)).values()]
    .filter((kept) => kept.listId === listId)
    .sort(({ result: a }, { result: b }) => a.game.localeCompare(b.game) || a.attempt - b.attempt);
}

function resultOf(match: Match): Result {
  const { list, game, playedAt } = match;
  const { view } = match.moment.peek();
  const tries = match
    .record()
    .filter(({ tryNumber }) => tryNumber === 1)
    .map(({ word, isRight, typed, prompt, hadHelp }) => ({
      word,
      isRight,
      typed: isRight ? "" : typed,
      prompt,
      hadHelp,
    }));
  return {
    id: Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join(""),
    // resultsOf fills it in, since a player can be renamed.
    name: "",
    list: { key: list.id, ...list.stamp, title: list.title, language: list.language },
    game,
    isTest: list.lesson?.rules.isTest ?? false,
    finishedAt: playedAt,
    attempt: view.attemptNumber,
    wordCount: Math.max(view.result.words, tries.length),
    tries,
  };
}

/**
 * Undefined if some word has a different first try in each, which two copies of one attempt cannot have. A game that
 * was resumed from an LMS has lost what was typed, so the earlier copy of each try is the one to keep.
 */
function merged(earlier: readonly FirstTry[], later: readonly FirstTry[]): FirstTry[] | undefined {
  const byWord = new Map(earlier.map((first) => [first.word, first]));
  const agrees = ({ word, isRight, typed }: FirstTry): boolean => {
    const first = byWord.get(word);
    return !first || (first.isRight === isRight && (!typed || first.typed === typed));
  };
  return later.every(agrees) ? later.map((first) => byWord.get(first.word) ?? first) : undefined;
}

async function keep(playerId: string, listId: string, fresh: Result): Promise<Result> {
  const last = (await keptFor(playerId, listId)).findLast(({ result }) => result.game === fresh.game);
  // An attempt with no answer does not use up the first attempt.
  const tries =
    last &&
    (last.attemptInGame === fresh.attempt || last.result.tries.length === 0) &&
    merged(last.result.tries, fresh.tries);
  if (tries && !isFuller(fresh, last.result)) return last.result;
  const result = tries
    ? { ...fresh, id: last.result.id, attempt: last.result.attempt, tries }
    : { ...fresh, attempt: last ? last.result.attempt + 1 : fresh.attempt };
  await store.put(playerId, result.id, { version: resultVersion, listId, attemptInGame: fresh.attempt, result });
  return result;
}

/** One at a time, so that an attempt that is kept twice at once still gets one id. */
let queue: Promise<unknown> = Promise.resolve();

/** Keeps the result of a handout's game that is at its summary, and returns it. Otherwise it does nothing. */
export function keepResult(match: Match): Promise<Result> | undefined {
  if (!match.list.lesson || !match.moment.peek().view.isFinished) return undefined;
  const fresh = resultOf(match);
  const keeping = queue.then(() => keep(match.player.id, match.list.id, fresh));
  queue = keeping;
  return keeping;
}

/** By game and then by attempt, under the name that the player has now. */
export async function resultsOf({ id, name }: Player, list: Playable): Promise<Result[]> {
  await queue;
  return (await keptFor(id, list.id)).map(({ result }) => ({ ...result, name }));
}
