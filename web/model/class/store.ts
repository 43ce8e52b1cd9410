// The results that the teacher has taken in, and the teacher's notes on each handout.
// A result is a record of its own, so that thirty links opened in thirty tabs cannot overwrite each other.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { belongings, teacherId } from "../players/belongings.ts";
import { type Result, resultSchema } from "../results/result.ts";

const pairs = v.array(v.tuple([v.string(), v.string()]));

const notesSchema = v.object({
  version: v.literal(1),
  /** Left out until the teacher pastes one for this handout. */
  classList: v.optional(v.array(v.string())),
  filings: pairs,
  merges: pairs,
});

export type Notes = v.InferOutput<typeof notesSchema>;

export const noNotes: Notes = { version: 1, filings: [], merges: [] };

const storedResults = belongings("class-result", v.object({ version: v.literal(1), result: resultSchema }));
const storedNotes = belongings("class-notes", notesSchema);

export interface Collected {
  /** By id. */
  results: ReadonlyMap<string, Result>;
  /** By the key of a handout's list. */
  notes: ReadonlyMap<string, Notes>;
}

/** Records to store, or where undefined, to remove. */
export interface Change {
  results?: [id: string, result: Result | undefined][];
  notes?: [key: string, notes: Notes | undefined][];
}

/** Undefined until storage has been read. */
export const collected = signal<Collected | undefined>(undefined);

/** A browser copies a transaction's records in one task, so a larger one would hold up the page. */
const recordsInTransaction = 100;

const otherTabs = new BroadcastChannel("unsolved-class");
let lastInLine: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = lastInLine.then(work);
  lastInLine = done.catch(() => {});
  return done;
}

async function read(): Promise<Collected> {
  const [records, notes] = await Promise.all([storedResults.all(teacherId), storedNotes.all(teacherId)]);
  collected.value = { results: new Map([...records.values()].map(({ result }) => [result.id, result])), notes };
  return collected.value;
}

export const readCollected = (): Promise<Collected> => inTurn(read);

otherTabs.onmessage = () => collected.value && readCollected();

function changed<T>(map: ReadonlyMap<string, T>, changes: [string, T | undefined][]): Map<string, T> {
  const copy = new Map(map);
  for (const [key, value] of changes) value ? copy.set(key, value) : copy.delete(key);
  return copy;
}

async function write<T>(store: ReturnType<typeof belongings<T>>, changes: [string, T | undefined][]): Promise<void> {
  for (let first = 0; first < changes.length; first += recordsInTransaction) {
    const some = changes.slice(first, first + recordsInTransaction);
    const kept = some.filter((change): change is [string, T] => change[1] !== undefined);
    const removals = some.map(([key, value]) => value === undefined && store.remove(teacherId, key));
    await Promise.all([kept.length > 0 && store.putMany(teacherId, kept), ...removals]);
  }
}

/** Makes the change that `plan` works out from what is kept, and returns the change that undoes it. */
export const change = (plan: (now: Collected) => Change | Promise<Change>): Promise<Change> =>
  inTurn(async () => {
    const before = collected.value ?? (await read());
    const { results = [], notes = [] } = await plan(before);
    if (results.length + notes.length === 0) return {};
    await write(
      storedResults,
      results.map(([id, result]) => [id, result && { version: 1 as const, result }]),
    );
    await write(storedNotes, notes);
    collected.value = {
      results: results.length > 0 ? changed(before.results, results) : before.results,
      notes: changed(before.notes, notes),
    };
    otherTabs.postMessage(null);
    return {
      results: results.map(([id]) => [id, before.results.get(id)]),
      notes: notes.map(([key]) => [key, before.notes.get(key)]),
    };
  });
