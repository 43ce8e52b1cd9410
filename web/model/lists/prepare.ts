// Hands a list's entries to the engine, without holding up the page.
import { PreparedList } from "../../../wasm/js/prepared-list.ts";
import type { ErrorCode, LanguageData } from "../../../wasm/js/types.ts";
import { earlyEngine, engine } from "../../platform/engine.ts";
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import type { Entry } from "./list.ts";

/** The entries that cross to the engine in one call. Even the longest take only a few milliseconds. */
const batchSize = 64;

interface Preparation extends Pace {
  accentsCount?: boolean;
  data?: LanguageData;
  /** True for a new game of the kind in play/opening.ts, which need not wait for the whole engine. */
  isOpening?: boolean;
  onLeftOut?: (index: number, reason: ErrorCode) => void;
}

/** The caller frees the list. */
export async function prepareList(
  entries: readonly Entry[],
  language: string,
  { accentsCount, data, isOpening, onLeftOut, ...pace }: Preparation = {},
): Promise<PreparedList> {
  const list = new PreparedList(await (isOpening ? earlyEngine() : engine()), language, accentsCount, data);
  const batchStarts = Array.from({ length: Math.ceil(entries.length / batchSize) }, (_, batch) => batch * batchSize);
  const add = (first: number): void =>
    list.addAll(entries.slice(first, first + batchSize), (index, reason) => onLeftOut?.(first + index, reason));
  try {
    await forEachInSlices(batchStarts, add, { ...pace, itemsPerLook: 1 });
    return list;
  } catch (error) {
    list.free();
    throw error;
  }
}
