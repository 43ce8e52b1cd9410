// A caller's words as a PreparedList.
import { EngineError } from "../js/boundary.ts";
import { maxListBytes } from "../js/generated/facts.ts";
import { PreparedList } from "../js/prepared-list.ts";
import type { Bindings, LanguageData, ListEntry } from "../js/types.ts";
import { text } from "./arguments.ts";

interface Options {
  language: unknown;
  accentsCount?: boolean;
  data?: LanguageData;
}

/** Repeats and entries with no letter are left out, and anything too long is refused. The caller frees the list. */
export function listOf(engine: Bindings, entries: readonly ListEntry[], options: Options): PreparedList {
  // A code unit is at least a byte. The engine would find the same, but only after reading the whole list.
  const units = entries.reduce(
    (sum, { word, clue = "", sentence = "" }) => sum + word.length + clue.length + sentence.length,
    0,
  );
  if (units > maxListBytes) throw new EngineError("list-too-long");
  const list = new PreparedList(engine, text(options.language, "language"), options.accentsCount, options.data);
  try {
    list.addAll(entries, (_, reason) => {
      if (reason === "too-long" || reason === "list-too-long") throw new EngineError(reason);
    });
    return list;
  } catch (error) {
    list.free();
    throw error;
  }
}
