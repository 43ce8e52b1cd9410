// Small values in localStorage. Where that is blocked or full they last until the page closes, and play goes on.

import { type GenericSchema, safeParse } from "valibot";
import { hasStorageFailed } from "./storage-fault.ts";

/** In Chromium all local files share one localStorage. */
const prefix = "unsolved:";

/** What localStorage would not take. Null stands for a removal. */
const unsaved = new Map<string, string | null>();

/** The value as it is stored, unparsed. Comparing two of these is a cheap way to see whether a value has changed. */
export function localText(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Undefined if there is no such value, or if it is damaged. */
export function readLocal<T>(key: string, schema: GenericSchema<unknown, T>): T | undefined {
  const text = localText(key);
  if (text === null) return undefined;
  try {
    const result = safeParse(schema, JSON.parse(text));
    return result.success ? result.output : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the value. */
export function writeLocal(key: string, value: unknown): void {
  const text = value === undefined ? null : JSON.stringify(value);
  unsaved.set(key, text);
  try {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    unsaved.delete(key);
  } catch {
    // If the new value does not fit, the old one must not come back after a reload.
    if (text !== null) writeLocal(key, undefined);
    unsaved.set(key, text);
    hasStorageFailed.value ||= text !== null;
  }
}

export function localKeys(): string[] {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])));
  } catch {
    // Storage is blocked, so nothing is there.
  }
  return [...new Set(keys)].filter((key) => localText(key) !== null);
}

/**
 * Calls `onChange` when another tab may have changed the value, until `signal` aborts. A page that comes back from the
 * browser's back-forward cache has missed the storage events, so that counts too.
 */
export function watchLocal(key: string, onChange: () => void, signal?: AbortSignal): void {
  addEventListener("storage", (event) => event.key === prefix + key && onChange(), { signal });
  addEventListener("pageshow", (event) => event.persisted && onChange(), { signal });
}
