// What the teacher can do to a sheet: merge and part pupils, give it a class list, and delete.
import type { Result } from "../results/result.ts";
import type { ClassTable, Pupil, Sheet } from "./sheets.ts";
import { type Change, change, type Notes, noNotes } from "./store.ts";

function note({ latest: { list } }: Sheet, edit: (notes: Notes) => Partial<Notes>): Promise<Change> {
  return change(({ notes }) => {
    const before = notes.get(list.key) ?? noNotes;
    return { notes: [[list.key, { ...before, ...edit(before) }]] };
  });
}

const fileUnder = (sheet: Sheet, { id }: Result, name: string): Promise<Change> =>
  note(sheet, ({ filings }) => ({ filings: [...filings.filter(([other]) => other !== id), [id, name]] }));

export const setClassList = (sheet: Sheet, classList: string[]): Promise<Change> => note(sheet, () => ({ classList }));

/** It goes by the name, so it also holds for the handout's other games and for results that come later. */
export function merge(sheet: Sheet, pupil: Pupil, into: string): Promise<Change> {
  if (!pupil.name) return fileUnder(sheet, pupil.counted, into);
  return note(sheet, ({ merges }) => ({ merges: [...merges, [pupil.name, into]] }));
}

export const unmerge = (sheet: Sheet, name: string): Promise<Change> =>
  note(sheet, ({ merges }) => ({ merges: merges.filter(([merged]) => merged !== name) }));

/** Gives one of a pupil's results to a new pupil, such as "Sam (2)". */
export function part({ sheet, pupils, notes }: ClassTable, pupil: Pupil, result: Result): Promise<Change> {
  const taken = new Set([...pupils.map(({ name }) => name), ...notes.merges.flat()]);
  let number = 2;
  while (taken.has(`${pupil.name} (${number})`)) number++;
  return fileUnder(sheet, result, `${pupil.name} (${number})`);
}

/** The notes without any name that only the deleted results gave a use to. */
function notesFor(left: readonly Result[], notes: Notes): Notes {
  const ids = new Set(left.map(({ id }) => id));
  const filings = notes.filings.filter(([id]) => ids.has(id));
  const names = new Set([...left.map(({ name }) => name), ...filings.map(([, name]) => name)]);
  return { ...notes, filings, merges: notes.merges.filter(([name, into]) => names.has(name) && names.add(into)) };
}

/** Deletes some or all of a sheet's results. A handout's notes go with its last result. */
export function deleteResults({ latest: { list } }: Sheet, doomed: readonly Result[]): Promise<Change> {
  return change(({ results, notes }) => {
    const ids = new Set(doomed.map(({ id }) => id));
    const left = [...results.values()].filter((result) => result.list.key === list.key && !ids.has(result.id));
    const before = notes.get(list.key);
    return {
      results: [...ids].map((id) => [id, undefined]),
      notes: before ? [[list.key, left.length > 0 ? notesFor(left, before) : undefined]] : [],
    };
  });
}

/** The notes from before a deletion, with whatever the teacher has noted since. */
function rejoined(before: Notes, now = noNotes): Notes {
  return {
    ...before,
    ...now,
    filings: [...new Map([...before.filings, ...now.filings])],
    merges: [...new Map([...before.merges, ...now.merges])],
  };
}

/** A result that has come in again since is left as it is. */
export const undoDeletion = ({ results = [], notes = [] }: Change): Promise<Change> =>
  change((now) => ({
    results: results.filter(([id]) => !now.results.has(id)),
    notes: notes.map(([key, before]) => [key, before && rejoined(before, now.notes.get(key))]),
  }));
