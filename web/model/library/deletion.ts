// Deletes a list with all that belongs to it, and brings the whole of it back.

import { keys } from "idb-keyval";
import * as v from "valibot";
import { database } from "../../platform/database.ts";
import { localKeys, readLocal, writeLocal } from "../../platform/local.ts";
import { readSave } from "../play/saves.ts";
import { unsaved } from "./library.ts";
import { isOwnId, type ListRecord } from "./record.ts";
import { keepRecord, removeRecord } from "./store.ts";

/** Held only in memory, so nothing is left of a list whose deletion is not undone. */
export interface Deletion {
  record: ListRecord;
  belongings: [key: string, value: unknown][];
}

/** Whatever localStorage holds about a list, such as its games and its teams, is under `<kind>:<list's id>…`. */
const ownerOf = (key: string): string => key.split(":")[1] ?? "";

const keysOf = (id: string): string[] => localKeys().filter((key) => ownerOf(key) === id);

/** Undefined if storage would not let it go. */
export async function deleteList(record: ListRecord): Promise<Deletion | undefined> {
  if (!(await removeRecord(record.id))) return undefined;
  const belongings = keysOf(record.id).map((key): [string, unknown] => [key, readLocal(key, v.unknown())]);
  for (const [key] of belongings) writeLocal(key, undefined);
  return { record, belongings };
}

export async function undoDeletion({ record, belongings }: Deletion): Promise<void> {
  for (const [key, value] of belongings) writeLocal(key, value);
  await keepRecord(record);
}

/** A game that was played this recently may be on a list that another tab holds only in memory. */
const graceMilliseconds = 24 * 60 * 60 * 1000;

/** Removes the games of own lists that are gone. A tab that plays on after its list is deleted leaves one. */
export async function forgetStrayGames(): Promise<void> {
  const stored = await keys(database).catch(() => undefined);
  if (!stored) return;
  for (const key of localKeys()) {
    const id = ownerOf(key);
    if (!isOwnId(id) || stored.includes(id) || unsaved.has(id)) continue;
    const times = keysOf(id).flatMap((other) => readSave(other)?.playedAt ?? []);
    if (times.length === 0 || Math.max(...times) > Date.now() - graceMilliseconds) continue;
    for (const other of keysOf(id)) writeLocal(other, undefined);
  }
}
