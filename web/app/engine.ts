// The page's one engine, and lists prepared in it.
import { loadEngine } from "../../wasm/js/load.ts";
import { PreparedList } from "../../wasm/js/prepared-list.ts";
import type { Bindings, ErrorCode, LanguageData } from "../../wasm/js/types.ts";
import type { Entry } from "../lists/list.ts";
import { forEachInSlices, type Pace } from "./slices.ts";

let running: Promise<Bindings> | undefined;

export function engine(): Promise<Bindings> {
  running ??= loadEngine();
  return running;
}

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
  const add = ([word, clue]: Entry, index: number): void => {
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
