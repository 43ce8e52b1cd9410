// Writes records, so that neither another tab nor a full disk loses one.

import { del, update } from "idb-keyval";
import { database } from "../../platform/database.ts";
import { editionOf } from "../handout/corrections.ts";
import { withRows } from "../lists/list.ts";
import { library, libraryIsRead, otherTabs, publish, readLibrary, unsaved } from "./library.ts";
import type { ListRecord } from "./record.ts";

/** Tells one saving of a list from another. */
export type Saving = Pick<ListRecord, "id" | "changedAt">;

/** For each unsaved record, the `changedAt` of the stored one that it is meant to replace. */
const replaces = new Map<string, number | undefined>();

/** The new id of each saving that had to make way for another tab's, for an editor that still has it open. */
const moved = new Map<string, string>();

const nameOf = ({ id, changedAt }: Saving): string => `${id} ${changedAt}`;

export const newId = (): string =>
  `u${Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-")}`;

const others = (id: string): ListRecord[] => library.value.records.filter((record) => record.id !== id);

let lastWrite: Promise<unknown> | undefined;

/** One write at a time, so that a second try at an unsaved record cannot overtake an edit of it. */
function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const result = (lastWrite ?? libraryIsRead()).then(write, write);
  lastWrite = result;
  return result;
}

/**
 * Keeps a record, in memory if storage will not take it. Returns false, and keeps nothing, if storage has something
 * that must stay: a later edition of a linked list, or any saving of an own list but the one made at `replacing`.
 */
async function put(record: ListRecord, replacing?: number): Promise<boolean> {
  const { id } = record;
  const mayReplace = (stored: Pick<ListRecord, "changedAt" | "stamp">): boolean =>
    record.lesson ? editionOf(stored) <= editionOf(record) : stored.changedAt === replacing;
  let isAllowed = true;
  try {
    // The look and the write are one transaction, so no other tab can come between them.
    const choose = (stored?: Saving): Saving => {
      isAllowed = !stored || mayReplace(stored);
      return stored && !isAllowed ? stored : withRows(record);
    };
    await update(id, choose, database);
    unsaved.delete(id);
    if (isAllowed) otherTabs.postMessage("changed");
  } catch {
    if (isAllowed) unsaved.set(id, record);
    else unsaved.delete(id);
    replaces.set(id, replacing);
  }
  if (isAllowed) publish([record, ...others(id)]);
  else await readLibrary();
  return isAllowed;
}

/** Returns the record's id, which is a new one if it had to go beside another tab's version. */
async function putOrMove(record: ListRecord, replacing?: number): Promise<string> {
  if ((await put(record, replacing)) || record.lesson) return record.id;
  const id = newId();
  moved.set(nameOf(record), id);
  return putOrMove({ ...record, id });
}

/** Keeps a record that is new here, or an edit of `original`. Returns its id, as `putOrMove` does. */
export function keepRecord(record: ListRecord, original?: Saving): Promise<string> {
  return inTurn(() => {
    const id = (original && moved.get(nameOf(original))) ?? record.id;
    const held = unsaved.get(id);
    if (!held || record.lesson) return putOrMove({ ...record, id }, original?.changedAt);
    const isEditOfHeld = held.changedAt === original?.changedAt;
    return isEditOfHeld ? putOrMove({ ...record, id }, replaces.get(id)) : putOrMove({ ...record, id: newId() });
  });
}

/** Returns whether storage let it go. */
export function removeRecord(id: string): Promise<boolean> {
  return inTurn(async () => {
    try {
      await del(id, database);
      otherTabs.postMessage("changed");
    } catch {
      if (!unsaved.has(id)) return false;
    }
    unsaved.delete(id);
    publish(others(id));
    return true;
  });
}

/** Another tab has written. There may be room now, or a version that an unsaved record would hide. */
function retryUnsaved(): void {
  inTurn(async () => {
    for (const record of [...unsaved.values()]) await putOrMove(record, replaces.get(record.id));
  });
}

otherTabs.addEventListener("message", retryUnsaved);
addEventListener("pageshow", ({ persisted }) => persisted && retryUnsaved());
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
