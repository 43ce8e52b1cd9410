// What a player has besides games, such as remembered words and results: a record each in IndexedDB.
// All of it is removed with its player and is in backups, whatever its kind.
import { del, delMany, get, promisifyRequest, setMany } from "idb-keyval";
import * as v from "valibot";
import { openDatabase } from "../../platform/database.ts";
import { hasStorageFailed } from "../../platform/storage-fault.ts";

/** The owner of the class's results. */
export const teacherId = "teacher";

export type Belonging = [kind: string, key: string, value: unknown];
type Path = [owner: string, kind: string, key: string];

const database = openDatabase("unsolved-players", "belongings");

/** What storage would not take, by its path as JSON. It lasts until the page closes. */
const unsaved = new Map<string, unknown>();

/** In IndexedDB an array sorts after every string, so this range holds each path that begins with `start`. */
const under = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

async function readUnder(...start: [owner: string, kind?: string]): Promise<Belonging[]> {
  const found = new Map<string, unknown>();
  try {
    const range = (): IDBKeyRange => under(...(start as string[]));
    const [paths, values] = await database("readonly", (store) =>
      Promise.all([promisifyRequest(store.getAllKeys(range())), promisifyRequest(store.getAll(range()))]),
    );
    for (const [place, path] of paths.entries()) found.set(JSON.stringify(path), values[place]);
  } catch {
    // Storage is blocked, so there is only what this page holds.
  }
  return [...new Map([...found, ...unsaved])].flatMap(([text, value]): Belonging[] => {
    const path: Path = JSON.parse(text);
    return start.every((part, place) => part === path[place]) ? [[path[1], path[2], value]] : [];
  });
}

/** In one transaction. Never rejects. */
export async function keepBelongings(owner: string, kept: readonly Belonging[]): Promise<void> {
  const records = kept.map(([kind, key, value]): [Path, unknown] => [[owner, kind, key], value]);
  try {
    await setMany(records, database);
    for (const [path] of records) unsaved.delete(JSON.stringify(path));
  } catch {
    for (const [path, value] of records) unsaved.set(JSON.stringify(path), value);
    hasStorageFailed.value = true;
  }
}

export const allBelongings = (owner: string): Promise<Belonging[]> => readUnder(owner);

/** Returns what it removed. */
export async function removeAllBelongings(owner: string): Promise<Belonging[]> {
  const removed = await readUnder(owner);
  const paths = removed.map(([kind, key]): Path => [owner, kind, key]);
  for (const path of paths) unsaved.delete(JSON.stringify(path));
  await delMany(paths, database).catch(() => {});
  return removed;
}

/** One kind of belonging. A record that does not fit the schema is passed over, and left as it is. */
export function belongings<T>(kind: string, schema: v.GenericSchema<unknown, T>) {
  const checked = (value: unknown): T | undefined => {
    const result = v.safeParse(schema, value);
    return result.success ? result.output : undefined;
  };
  const putMany = (owner: string, records: readonly (readonly [key: string, value: T])[]): Promise<void> =>
    keepBelongings(
      owner,
      records.map(([key, value]) => [kind, key, value]),
    );
  return {
    async get(owner: string, key: string): Promise<T | undefined> {
      const path: Path = [owner, kind, key];
      return checked(unsaved.get(JSON.stringify(path)) ?? (await get(path, database).catch(() => undefined)));
    },
    put: (owner: string, key: string, value: T): Promise<void> => putMany(owner, [[key, value]]),
    putMany,
    async remove(owner: string, key: string): Promise<void> {
      const path: Path = [owner, kind, key];
      unsaved.delete(JSON.stringify(path));
      await del(path, database).catch(() => {});
    },
    /** By key. */
    async all(owner: string): Promise<Map<string, T>> {
      const found = new Map<string, T>();
      for (const [, key, stored] of await readUnder(owner, kind)) {
        const value = checked(stored);
        if (value !== undefined) found.set(key, value);
      }
      return found;
    },
  };
}
