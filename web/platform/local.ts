// Small values in localStorage. Where that is blocked or full they last until the page closes, and play goes on.
import { type GenericSchema, safeParse } from "valibot";

/** In Chromium all local files share one localStorage. */
const prefix = "unsolved:";

/** What localStorage would not take. Null stands for a removal. */
const unsaved = new Map<string, string | null>();

/** Undefined if there is no such value, or if it is damaged. */
export function readLocal<T>(key: string, schema: GenericSchema<unknown, T>): T | undefined {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(prefix + key);
    const result = safeParse(schema, JSON.parse(text ?? ""));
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
    // An older value must not outlive a newer one that does not fit.
    if (text !== null) writeLocal(key, undefined);
    unsaved.set(key, text);
  }
}

export function forgetLocal(isUnwanted: (key: string) => boolean): void {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])));
  } catch {
    // Blocked, so nothing is there.
  }
  for (const key of keys.filter(isUnwanted)) writeLocal(key, undefined);
}
