// The teacher's changes to the preview. Each function makes a revision, which turns one set of changes into the next.
import * as v from "valibot";
import type { Changes, Options, ReadColumn, Reading, Role } from "../../import/types.ts";
import type { Part } from "../../preview/readings.ts";

export type { Part };

/** The roles that an entry has a field for, in the order of the table's columns. */
export const fields = ["word", "clue", "sentence", "group"] as const;
export type Field = (typeof fields)[number];

export const roles = [...fields, "unused"] as const;

export type Revision = (changes: Changes) => Changes;
export type Revise = (part: Part, revision: Revision) => void;

const ids = v.optional(v.array(v.string()));
const switches = v.optional(v.record(v.string(), v.boolean()));

export const changesSchema: v.GenericSchema<Changes> = v.object({
  edits: v.optional(v.record(v.string(), v.record(v.picklist(fields), v.string()))),
  removed: ids,
  kept: ids,
  roles: v.optional(v.record(v.string(), v.picklist(roles))),
  sheets: switches,
  options: switches,
});

export const edit =
  (id: string, field: Field, text: string): Revision =>
  (changes) => ({ ...changes, edits: { ...changes.edits, [id]: { ...changes.edits?.[id], [field]: text } } });

export const remove =
  (id: string): Revision =>
  (changes) => ({ ...changes, removed: [...(changes.removed ?? []), id] });

export const putBack =
  (id: string): Revision =>
  (changes) => ({ ...changes, removed: changes.removed?.filter((each) => each !== id) });

export const keepRow =
  (id: string): Revision =>
  (changes) => ({ ...changes, kept: [...(changes.kept ?? []), id] });

export const setOptions =
  (options: Partial<Options>): Revision =>
  (changes) => ({ ...changes, options: { ...changes.options, ...options } });

export const readSheet =
  (id: string, isRead: boolean): Revision =>
  (changes) => ({ ...changes, sheets: { ...changes.sheets, [id]: isRead } });

/** Taking another column's role swaps the two. If that would leave no column of words, the next column becomes it. */
export function giveRole(columns: readonly ReadColumn[], column: ReadColumn, role: Role): Revision {
  const others = columns.filter(({ id }) => id !== column.id);
  const holder = role === "unused" ? undefined : others.find((other) => other.role === role);
  const heir = column.role === "word" ? (others.find((other) => other.role === "clue") ?? others[0]) : undefined;
  const partner = holder ?? heir;
  const roleOf = (each: ReadColumn): Role =>
    each.id === column.id ? role : each === partner ? column.role : each.role;
  const chosen = Object.fromEntries(columns.map((each) => [each.id, roleOf(each)]));
  return (changes) => ({ ...changes, roles: { ...changes.roles, ...chosen } });
}

/** For another text or file. Changes to rows may still apply there, but columns and switches say nothing about it. */
export const startAfresh: Revision = ({ edits, removed, kept }) => ({ edits, removed, kept });

export function forgetLapsed(lapsed: Reading["lapsed"]): Revision {
  const gone = new Set(lapsed.map(({ id }) => id));
  return (changes) => ({
    ...changes,
    edits: Object.fromEntries(Object.entries(changes.edits ?? {}).filter(([id]) => !gone.has(id))),
    removed: changes.removed?.filter((id) => !gone.has(id)),
    kept: changes.kept?.filter((id) => !gone.has(id)),
  });
}
