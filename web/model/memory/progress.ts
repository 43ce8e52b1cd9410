// How much of one list a player knows.
import type { Stage } from "../../../wasm/js/generated/facts.ts";
import { newWord, stageOf } from "../../../wasm/js/progress.ts";
import type { Memory } from "../../../wasm/js/types.ts";
import { engine } from "../../platform/engine.ts";
import { forEachInSlices } from "../../platform/slices.ts";
import type { Playable } from "../lists/list.ts";
import { shelf } from "../lists/shelf.ts";
import { keysUnderTest, wordsByKey } from "./list-words.ts";

export interface WordProgress {
  word: string;
  misspelling: string;
}

/** Each stage's words, in the list's order. */
export type Progress = Record<Stage, WordProgress[]>;

/** A word of a test in progress counts as new, since its stage would tell the pupil whether their answer was right. */
export async function progressOn(
  list: Playable,
  playerId: string,
  memory: ReadonlyMap<string, Memory>,
): Promise<Progress> {
  const [rules, words, underTest] = await Promise.all([engine(), wordsByKey(list), keysUnderTest(shelf(), playerId)]);
  const progress: Progress = { new: [], learning: [], known: [] };
  await forEachInSlices([...words], ([key, { word }]) => {
    const remembered = (!underTest.has(key) && memory.get(key)) || newWord;
    progress[stageOf(rules, remembered)].push({ word, misspelling: remembered.misspelling });
  });
  return progress;
}
