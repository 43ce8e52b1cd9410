// Hands a list's entries to the engine, without holding up the page.
import { PreparedList } from "../../../wasm/js/prepared-list.ts";
import type { ErrorCode, LanguageData } from "../../../wasm/js/types.ts";
import { engine } from "../../platform/engine.ts";
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import type { Entry } from "./list.ts";

interface Preparation extends Pace {
  accentsCount?: boolean;
  data?: LanguageData;
  onLeftOut?: (index: number, reason: ErrorCode) => void;
}

/** The caller frees the list. */
export async function prepareList(
  entries: readonly Entry[],
  language: string,
  { accentsCount, data, onLeftOut, ...pace }: Preparation = {},
): Promise<PreparedList> {
  const list = new PreparedList(await engine(), language, accentsCount, data);
  const add = ({ word, clue }: Entry, index: number): void => {
    const reason = list.add(word, clue);
    if (reason) onLeftOut?.(index, reason);
  };
  try {
    await forEachInSlices(entries, add, pace);
    return list;
  } catch (error) {
    list.free();
    throw error;
  }
}
