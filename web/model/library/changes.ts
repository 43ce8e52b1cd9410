// The ways in which a list comes into the library: saved in the editor, sent by link, or restored from a file.

import { type Arrived, matchEditions } from "../handout/corrections.ts";
import type { HandedList } from "../handout/handout.ts";
import { isSameContent, type ListContent, onlyContent } from "../lists/list.ts";
import { onShelf } from "../lists/shelf.ts";
import { upgradeSaves } from "../play/upgrade.ts";
import { library, libraryIsRead } from "./library.ts";
import { isHanded, type ListRecord, recordVersion } from "./record.ts";
import { keepRecord, newId, type Saving } from "./store.ts";

async function beforeWordsChange(id: string): Promise<void> {
  const list = onShelf(id);
  if (list) await upgradeSaves(list);
}

/**
 * Saves a new list, or a change to `original`. If another tab has changed that one meanwhile, this becomes a new list
 * beside it, and so has another id.
 */
export async function saveList(content: ListContent, original?: Saving): Promise<string> {
  navigator.storage?.persist?.().catch(() => {});
  if (original) await beforeWordsChange(original.id);
  const changedAt = Math.max(Date.now(), (original?.changedAt ?? 0) + 1);
  return keepRecord(
    { version: recordVersion, id: original?.id ?? newId(), changedAt, ...onlyContent(content) },
    original,
  );
}

/** Each takes the place of an earlier edition that came by link, and never that of a list of the user's own. */
export async function keepHandedLists(lists: readonly HandedList[], now = Date.now()): Promise<Arrived[]> {
  await libraryIsRead();
  const arrived = await matchEditions(lists, library.value.records.filter(isHanded));
  for (const [place, { list, outcome }] of arrived.entries()) {
    if (outcome === "updated") await beforeWordsChange(list.id);
    await keepRecord({ ...list, version: recordVersion, changedAt: now - place });
  }
  return arrived;
}

/** Brings a list back from a backup or a class page. It replaces none of the user's own, and skips an exact twin. */
export async function restoreList(list: ListRecord | ListContent): Promise<void> {
  await libraryIsRead();
  const { records } = library.value;
  if ("id" in list && isHanded(list)) await keepHandedLists([list], list.changedAt);
  else if ("id" in list && records.every(({ id }) => id !== list.id)) await keepRecord(list);
  else if (!records.some((other) => !other.lesson && isSameContent(other, list))) await saveList(list);
}
