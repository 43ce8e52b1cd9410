// Asks the engine which entries it would play, before they are saved or sent.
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
  return { kept: entries.filter((_, index) => !leftOut.has(index)), leftOut, isTooLarge, stillNeeded };
}
