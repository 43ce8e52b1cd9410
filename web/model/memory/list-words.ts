// A list as a player's memory sees it: its words by their keys, and how far the player has got with it.
import { games } from "../../../wasm/js/generated/facts.ts";
import { wordKeys } from "../../../wasm/js/progress.ts";
import { engine } from "../../platform/engine.ts";
import { forEachInSlices } from "../../platform/slices.ts";
import type { Entry, Playable } from "../lists/list.ts";
import { readSave, type Save, saveKey } from "../play/saves.ts";

type Words = ReadonlyMap<string, Entry>;

const batchSize = 128;

/** A stored list's entries stay the same array until it is edited or read again. */
const keyed = new WeakMap<readonly Entry[], { language: string; words: Promise<Words> }>();

async function byKey(entries: readonly Entry[], language: string): Promise<Words> {
  const rules = await engine();
  const words = new Map<string, Entry>();
  const addBatch = (first: number): void => {
    const batch = entries.slice(first, first + batchSize);
    const texts = batch.map(({ word }) => word);
    wordKeys(rules, texts, language).forEach((key, place) => {
      if (key && !words.has(key)) words.set(key, batch[place] as Entry);
    });
  };
  const firsts = Array.from({ length: Math.ceil(entries.length / batchSize) }, (_, batch) => batch * batchSize);
  await forEachInSlices(firsts, addBatch, { itemsPerLook: 1 });
  return words;
}

/** In the list's order. */
export async function wordsByKey(list: Playable): Promise<Words> {
  const { language } = list;
  const entries = await list.entries();
  const known = keyed.get(entries);
  if (known?.language === language) return known.words;
  const words = byKey(entries, language);
  keyed.set(entries, { language, words });
  words.catch(() => keyed.delete(entries));
  return words;
}

const savesOn = (list: Playable, playerId: string): Save[] =>
  games.flatMap((game) => readSave(saveKey(game, list.id, playerId)) ?? []);

/** In milliseconds since 1970, or undefined if the player has never opened a game on it. */
export function lastPlayed(list: Playable, playerId: string): number | undefined {
  const times = savesOn(list, playerId).map(({ playedAt }) => playedAt);
  return times.length > 0 ? Math.max(...times) : undefined;
}

/** True for a test that the player has still to begin, or to finish. */
export function isTestAhead(list: Playable, playerId: string): boolean {
  if (!list.lesson?.rules.isTest) return false;
  const saves = savesOn(list, playerId);
  return saves.length === 0 || saves.some(({ isMidTest }) => isMidTest);
}

/** The keys of the words in tests that the player is in the middle of. No other list may show or ask them either. */
export async function keysUnderTest(lists: readonly Playable[], playerId: string): Promise<Set<string>> {
  const begun = lists.filter((list) => isTestAhead(list, playerId) && lastPlayed(list, playerId) !== undefined);
  return new Set((await Promise.all(begun.map(wordsByKey))).flatMap((words) => [...words.keys()]));
}
