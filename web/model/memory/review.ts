// Finds the words that are due in a player's lists, and keeps one sitting of them as a list for Spell.
import * as v from "valibot";
import { chooseSitting, isDue } from "../../../wasm/js/progress.ts";
import type { Memory } from "../../../wasm/js/types.ts";
import { engine } from "../../platform/engine.ts";
import { isClassPage } from "../../platform/page/data.ts";
import { today } from "../../platform/today.ts";
import { libraryIsRead } from "../library/library.ts";
import type { Entry, Playable } from "../lists/list.ts";
import { shelf } from "../lists/shelf.ts";
import { forgetSave, readSave, saveKey } from "../play/saves.ts";
import { belongings } from "../players/belongings.ts";
import { isTestAhead, keysUnderTest, lastPlayed, wordsByKey } from "./list-words.ts";
import { memoryOf } from "./memory.ts";
import { wholeNumber } from "./records.ts";

export const reviewGame = "spell";
const reviewId = "review";

/** It holds only keys, so a word's list can still be edited or deleted under it. */
const sittings = belongings(
  "sitting",
  v.object({ version: v.literal(1), day: wholeNumber, keys: v.array(v.string()) }),
);

interface Found {
  key: string;
  entry: Entry;
  list: Playable;
}

/** Each wanted word that may be asked, from the list that the player last played it in. It reads no more lists than it must. */
async function* find(keys: Iterable<string>, playerId: string): AsyncGenerator<Found> {
  const wanted = new Set(keys);
  if (wanted.size === 0) return;
  if (!isClassPage) await libraryIsRead();
  for (const key of await keysUnderTest(shelf(), playerId)) wanted.delete(key);
  const sources = shelf()
    .map((list) => ({ list, playedAt: lastPlayed(list, playerId) }))
    // A built-in list becomes the player's by being played. Otherwise it would keep asking for words of a deleted list.
    .filter(
      ({ list, playedAt }) => (list.origin !== "built-in" || playedAt !== undefined) && !isTestAhead(list, playerId),
    )
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  for (const { list } of sources) {
    if (wanted.size === 0) return;
    const words = await wordsByKey(list);
    for (const key of wanted) {
      const entry = words.get(key);
      if (entry && wanted.delete(key)) yield { key, entry, list };
    }
  }
}

async function findAll(keys: Iterable<string>, playerId: string): Promise<Map<string, Found>> {
  const found = new Map<string, Found>();
  for await (const word of find(keys, playerId)) found.set(word.key, word);
  return found;
}

async function dueKeys(memory: ReadonlyMap<string, Memory>, day: number): Promise<string[]> {
  if (memory.size === 0) return [];
  const rules = await engine();
  return [...memory].flatMap(([key, word]) => (isDue(rules, word, day) ? key : []));
}

export async function hasWordsDue(playerId: string, memory: ReadonlyMap<string, Memory>): Promise<boolean> {
  return !(await find(await dueKeys(memory, today()), playerId).next()).done;
}

function asList(keys: readonly string[], found: ReadonlyMap<string, Found>, title: string): Playable | undefined {
  const words = keys.flatMap((key) => found.get(key) ?? []);
  const [first] = words;
  if (!first) return undefined;
  const entries = words.map(({ entry }) => entry);
  // A pupil must not be marked down in Review for accents that their teacher does not count.
  const forgivesAccents = words.some(({ list }) => list.lesson?.rules.spellAccentsCount === false);
  return {
    id: reviewId,
    origin: "review",
    title,
    language: first.list.language,
    games: [reviewGame],
    rules: forgivesAccents ? { spellAccentsCount: false } : {},
    entries: async () => entries,
  };
}

const saveOf = (playerId: string): string => saveKey(reviewGame, reviewId, playerId);

/** Today's sitting if there is one, even at its summary, and otherwise a new one. Undefined if nothing is due. */
export async function openSitting(playerId: string, title: string): Promise<Playable | undefined> {
  const day = today();
  const kept = await sittings.get(playerId, reviewId);
  if (kept?.day === day && readSave(saveOf(playerId))) {
    const resumed = asList(kept.keys, await findAll(kept.keys, playerId), title);
    if (resumed) return resumed;
  }
  const memory = await memoryOf(playerId);
  const found = await findAll(await dueKeys(memory, day), playerId);
  if (found.size === 0) return undefined;
  const candidates = [...memory].flatMap(([key, word]) => (found.has(key) ? { key, ...word } : []));
  const keys = chooseSitting(await engine(), candidates, day);
  forgetSave(saveOf(playerId));
  await sittings.put(playerId, reviewId, { version: 1, day, keys });
  return asList(keys, found, title);
}

/** After this, a sitting that had reached its summary makes way for a new one. */
export function leaveFinishedSitting(playerId: string): void {
  if (readSave(saveOf(playerId))?.isFinished) forgetSave(saveOf(playerId));
}
