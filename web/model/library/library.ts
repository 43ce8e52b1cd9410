// The user's own lists and those that came by link: a record each in IndexedDB, and a copy of them all in memory.

import { signal } from "@preact/signals";
import { values } from "idb-keyval";
import * as v from "valibot";
import { database } from "../../platform/database.ts";
import { type ListRecord, recordSchema } from "./record.ts";

export interface Library {
  /** The latest first. */
  records: ListRecord[];
  /** Whether some exist only in memory, because storage is full or blocked. */
  hasUnsaved: boolean;
  /** Records that are damaged or from a later release. They are left as they are. */
  unreadable: number;
}

export const library = signal<Library>({ records: [], hasUnsaved: false, unreadable: 0 });

/** What storage would not take. */
export const unsaved = new Map<string, ListRecord>();

export const otherTabs = new BroadcastChannel("unsolved");

export function publish(records: readonly ListRecord[], unreadable = library.value.unreadable): void {
  const all = [...unsaved.values(), ...records.filter(({ id }) => !unsaved.has(id))];
  library.value = { records: all.sort((a, b) => b.changedAt - a.changedAt), hasUnsaved: unsaved.size > 0, unreadable };
}

export async function readLibrary(): Promise<void> {
  try {
    const results = (await values(database)).map((stored) => v.safeParse(recordSchema, stored));
    const records = results.flatMap((result) => (result.success ? [result.output] : []));
    publish(records, results.length - records.length);
  } catch {
    // Play goes on without storage. The user hears of it when something cannot be saved.
  }
}

let reading: Promise<void> | undefined;

export function libraryIsRead(): Promise<void> {
  reading ??= readLibrary();
  return reading;
}

otherTabs.onmessage = () => reading && readLibrary();
addEventListener("pageshow", ({ persisted }) => persisted && reading && readLibrary());
