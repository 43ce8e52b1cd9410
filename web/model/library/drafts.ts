// Unfinished lists. A draft belongs to the tab that writes it, and outlives a reload and the closing of that tab.
//
// It is a value in localStorage, which is written at once, under `draft:<name>:<page load>`. The name is a list's id
// or "new". Release 1 wrote `draft:<name>`, which reads as the draft of a closed tab. A draft's file, which may be far
// too large for localStorage, is in IndexedDB.

import { delMany, get, keys, set } from "idb-keyval";
import * as v from "valibot";
import { openDatabase } from "../../platform/database.ts";
import { localKeys, readLocal, writeLocal } from "../../platform/local.ts";

const bookkeeping = v.looseObject({
  /** Its tab is still open, or was ended without warning, as phones do. */
  isOpen: v.optional(v.boolean(), false),
  /** Milliseconds since 1970. */
  writtenAt: v.optional(v.number(), 0),
  file: v.optional(v.looseObject({ id: v.string() })),
});

export interface StoredDraft<Draft> {
  key: string;
  isOpen: boolean;
  writtenAt: number;
  draft: Draft;
}

const files = openDatabase("unsolved-drafts", "files");

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

const thisLoad = randomId();

const ownKey = (name: string): string => `draft:${name}:${thisLoad}`;
const draftKeys = (): string[] => localKeys().filter((key) => key.startsWith("draft:"));

/** The key under which this tab wrote the draft before it was reloaded. A duplicated tab is given the same. */
function earlierKey(name: string): string | null {
  try {
    return sessionStorage.getItem(`unsolved:draft:${name}`);
  } catch {
    return null;
  }
}

/** Undefined removes this tab's draft. */
export function writeDraft(name: string, draft: object | undefined): void {
  writeLocal(ownKey(name), draft && { ...draft, isOpen: true, writtenAt: Date.now() });
  try {
    sessionStorage.setItem(`unsolved:draft:${name}`, ownKey(name));
  } catch {
    // After a reload it is then found as the draft of a closed tab.
  }
}

/** The drafts that every tab has under this name, the latest first. */
export function draftsOf<Draft>(name: string, schema: v.GenericSchema<unknown, Draft>): StoredDraft<Draft>[] {
  return draftKeys()
    .filter((key) => key.split(":")[1] === name)
    .flatMap((key) => {
      const [facts, draft] = [readLocal(key, bookkeeping), readLocal(key, schema)];
      return facts && draft ? [{ key, isOpen: facts.isOpen, writtenAt: facts.writtenAt, draft }] : [];
    })
    .sort((a, b) => b.writtenAt - a.writtenAt);
}

/** Makes a draft this tab's own. */
export function takeDraft(name: string, { key }: StoredDraft<unknown>): void {
  const stored = readLocal(key, bookkeeping);
  writeLocal(key, undefined);
  writeDraft(name, stored);
}

/** The draft to go on with: this tab's, or for a tab that has had none, the latest of a tab that was closed. */
export function resumeDraft<Draft>(name: string, schema: v.GenericSchema<unknown, Draft>): Draft | undefined {
  const earlier = earlierKey(name);
  const found = draftsOf(name, schema).find(
    ({ key, isOpen }) => key === ownKey(name) || (earlier ? key === earlier : !isOpen),
  );
  // A duplicated tab takes a copy, and leaves the first tab its own.
  if (found?.isOpen) writeDraft(name, readLocal(found.key, bookkeeping));
  else if (found) takeDraft(name, found);
  return found?.draft;
}

function markOwnDrafts(isOpen: boolean): void {
  for (const key of draftKeys().filter((each) => each.endsWith(`:${thisLoad}`))) {
    const stored = readLocal(key, bookkeeping);
    if (stored) writeLocal(key, { ...stored, isOpen });
  }
}

addEventListener("pagehide", () => markOwnDrafts(false));
addEventListener("pageshow", () => markOwnDrafts(true));

/** Stores the bytes, since Safari's private mode stores no Blob, and a picked File breaks when it changes on disk. */
export async function keepDraftFile(id: string, file: Blob): Promise<void> {
  try {
    await set(id, await file.arrayBuffer(), files);
  } catch {
    // The editor still has the file, and asks for it again after a reload.
  }
}

/** Undefined if storage did not keep it. */
export async function draftFile(id: string, name: string): Promise<File | undefined> {
  const bytes = await get<unknown>(id, files).catch(() => undefined);
  return bytes instanceof ArrayBuffer ? new File([bytes], name) : undefined;
}

/** Deletes the files that no draft names any more. */
export async function sweepDraftFiles(): Promise<void> {
  try {
    const stored = await keys<string>(files);
    const named = new Set(draftKeys().map((key) => readLocal(key, bookkeeping)?.file?.id));
    const unnamed = stored.filter((id) => !named.has(id));
    if (unnamed.length > 0) await delMany(unnamed, files);
  } catch {
    // The next sweep will try again.
  }
}
