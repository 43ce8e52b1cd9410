// Asks the engine which entries it would play, before they are saved or sent.
import { maxEntryCharacters, maxListBytes } from "../../../wasm/js/generated/facts.ts";
import type { ErrorCode } from "../../../wasm/js/types.ts";
import type { Pace } from "../../platform/slices.ts";
import type { Entry } from "./list.ts";
import { prepareList } from "./prepare.ts";

export interface Vetted {
  kept: Entry[];
  /** The reason for each index that is left out. */
  leftOut: Map<number, ErrorCode>;
  isTooLarge: boolean;
  /** How many more words it would need as a list that the player types. */
  stillNeeded: number;
}

/** The engine is not given sentences, so they are held to its limits for clues here. */
function vetSentences(entries: readonly Entry[], onLeftOut: (index: number, reason: ErrorCode) => void): void {
  if (!entries.some(({ sentence }) => sentence)) return;
  const encoder = new TextEncoder();
  let bytes = 0;
  for (const [index, { word, clue, sentence = "" }] of entries.entries()) {
    // No character takes more than two of a string's units, so this much of it is enough to count.
    const isTooLong =
      sentence.length > maxEntryCharacters &&
      [...sentence.slice(0, 2 * maxEntryCharacters + 1)].length > maxEntryCharacters;
    if (!isTooLong && bytes <= maxListBytes) bytes += encoder.encode(word + clue + sentence).length;
    if (isTooLong || bytes > maxListBytes) onLeftOut(index, isTooLong ? "too-long" : "list-too-long");
  }
}

export async function vet(entries: readonly Entry[], language: string, pace: Pace = {}): Promise<Vetted> {
  const leftOut = new Map<number, ErrorCode>();
  let isTooLarge = false;
  const onLeftOut = (index: number, reason: ErrorCode): void => {
    leftOut.set(index, reason);
    isTooLarge ||= reason === "list-too-long";
  };
  const list = await prepareList(entries, language, { ...pace, onLeftOut });
  const stillNeeded = list.wordsStillNeeded();
  list.free();
  vetSentences(entries, onLeftOut);
  return { kept: entries.filter((_, index) => !leftOut.has(index)), leftOut, isTooLarge, stillNeeded };
}
