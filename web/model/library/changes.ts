// Saving and deleting lists, so that neither another tab nor a full disk loses one.

import { del, update } from "idb-keyval";
import { database } from "../../platform/database.ts";
import { localKeys, writeLocal } from "../../platform/local.ts";
import type { HandedList } from "../handout/handout.ts";
import { type ListContent, withRows } from "../lists/list.ts";
import { onShelf } from "../lists/shelf.ts";
import { upgradeSaves } from "../play/upgrade.ts";
import { type ListRecord, library, libraryIsRead, otherTabs, publish, unsaved } from "./library.ts";

/** Tells one saving of a list from another. */
type Edition = Pick<ListRecord, "id" | "changedAt">;

const newId = (): string =>
  `u${Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-")}`;

const others = (id: string): ListRecord[] => library.value.records.filter((record) => record.id !== id);

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** Stores a record, unless `mayReplace` objects to the one that is there. Returns whether it did. */
async function put(record: ListRecord, mayReplace = (_stored: Edition): boolean => true): Promise<boolean> {
  await libraryIsRead();
  let isAllowed = true;
  try {
    // The look and the write are one transaction, so no other tab can come between them.
    const choose = (stored?: Edition): Edition => {
      isAllowed = !stored || unsaved.has(record.id) || mayReplace(stored);
      return stored && !isAllowed ? stored : withRows(record);
    };
    await update(record.id, choose, database);
    if (isAllowed) unsaved.delete(record.id);
    otherTabs.postMessage("changed");
  } catch {
    if (isAllowed) unsaved.set(record.id, record);
  }
  if (isAllowed) publish([record, ...others(record.id)]);
  return isAllowed;
}

/**
 * Saves a new list, or a change to `original`. If another tab has changed that one meanwhile, this becomes a new list
 * beside it, and so has another id.
 */
export async function saveList(content: ListContent, original?: Edition): Promise<string> {
  navigator.storage?.persist?.().catch(() => {});
  const before = original && onShelf(original.id);
  if (before) await upgradeSaves(before);
  const { title, language, entries } = content;
  const changedAt = Math.max(Date.now(), (original?.changedAt ?? 0) + 1);
  const record: ListRecord = { version: 1, id: original?.id ?? newId(), changedAt, title, language, entries };
  return (await put(record, (stored) => stored.changedAt === original?.changedAt)) ? record.id : saveList(content);
}

/** Their ids come from the handout and never look like those of the user's own lists. */
export async function keepHandedLists(lists: readonly HandedList[]): Promise<void> {
  const now = Date.now();
  for (const [place, list] of lists.entries()) await put({ version: 1, changedAt: now - place, ...list });
}

/** Brings a list back from a deletion, a backup or a class page. It never replaces one, and skips an exact twin. */
export async function restoreList(list: ListRecord | ListContent): Promise<void> {
  await libraryIsRead();
  const { records } = library.value;
  const lesson = "id" in list ? list.lesson : undefined;
  const isTwin = (other: ListRecord): boolean =>
    other.title === list.title &&
    other.language === list.language &&
    other.lesson?.seed === lesson?.seed &&
    JSON.stringify(other.entries) === JSON.stringify(list.entries);
  const hasFreeId = "id" in list && records.every(({ id }) => id !== list.id);
  if (hasFreeId && (await put(list, () => false))) return;
  if (!records.some(isTwin)) await saveList(list);
}

/** Its games and its draft go with it. Returns whether storage let it go. */
export async function deleteList(id: string): Promise<boolean> {
  try {
    await del(id, database);
    otherTabs.postMessage("changed");
  } catch {
    if (!unsaved.has(id)) return false;
  }
  unsaved.delete(id);
  publish(others(id));
  for (const key of localKeys()) if (key.split(":")[1] === id) writeLocal(key, undefined);
  return true;
}
