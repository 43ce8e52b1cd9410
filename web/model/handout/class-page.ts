// Remembers the lists of the class pages opened in this browser, so that a corrected page takes over from the first.
// They have a database of their own, because a class page's lists do not belong in My lists.

import { getMany, setMany } from "idb-keyval";
import * as v from "valibot";
import { openDatabase } from "../../platform/database.ts";
import { isHanded, recordSchema, recordVersion } from "../library/record.ts";
import { withRows } from "../lists/list.ts";
import { type Arrived, editionOf, matchEditions } from "./corrections.ts";
import type { HandedList } from "./handout.ts";

/** Under each stamp's key, the records of that list: one for each set of settings that it came with. */
const store = openDatabase("unsolved-class-pages", "lists");

/** Storage that never answers must not keep a class from playing. */
const patienceMilliseconds = 1500;

/** Undefined if storage is blocked or too slow. */
async function remembered(keys: string[]): Promise<HandedList[] | undefined> {
  try {
    const tooLate = new Promise<never>((_, reject) => setTimeout(reject, patienceMilliseconds));
    const found = await Promise.race([tooLate, (async () => getMany(keys, store))()]);
    return v.parse(v.array(recordSchema), found.flat().filter(Boolean)).filter(isHanded);
  } catch {
    return undefined;
  }
}

/** Without storage the page plays its own lists, whose ids still find the games of an edition with the same title. */
export async function openClassLists(lists: readonly HandedList[]): Promise<Arrived[]> {
  const keys = [...new Set(lists.flatMap(({ stamp }) => stamp?.key ?? []))];
  const kept = await remembered(keys);
  const arrived = await matchEditions(lists, kept ?? []);
  const isRemembered = ({ list, outcome }: Arrived): boolean =>
    outcome !== "updated" && !!kept?.some((other) => other.id === list.id && editionOf(other) === editionOf(list));
  if (kept && !arrived.every(isRemembered)) {
    const latest = [...new Map([...kept, ...arrived.map(({ list }) => list)].map((list) => [list.id, list])).values()];
    const records = latest.map((list) => withRows({ ...list, version: recordVersion, changedAt: Date.now() }));
    const byKey = keys.map((key): [string, unknown] => [key, records.filter(({ stamp }) => stamp?.key === key)]);
    setMany(byKey, store).catch(() => {});
  }
  return arrived;
}
