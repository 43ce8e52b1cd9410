// Puts the teacher's changes on top of what the rules decided.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { entryRows, type Row, type Table } from "./table.ts";
import { startOf } from "./text.ts";
import type { Changes, ReadEntry, Reading } from "./types.ts";

/** Returns a function that names each text by itself and by how often it has come before: "row 0 cat". */
export function idMaker(kind: "row" | "word"): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    const key = startOf(text);
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return `${kind} ${count} ${key}`;
  };
}

/** The header, or else a guessed title right above the first entry. */
export function topRowOf({ rows }: Table): Row | undefined {
  const above = rows[rows.findIndex(({ label }) => label === "entry") - 1];
  return (
    rows.find(({ label }) => label === "header") ?? (above?.label === "title" && above.isUnsure ? above : undefined)
  );
}

/** Gives each row its id, and makes entries of those that the teacher kept, singly or by a switch. */
export async function changeRows(tables: Table[], { kept, options = {} }: Changes, pace: Pace): Promise<void> {
  const [idOf, keptIds] = [idMaker("row"), new Set(kept)];
  for (const table of tables) {
    const top = topRowOf(table);
    const first = options.hasHeader && !top && !table.known && entryRows(table)[0];
    if (first) Object.assign(first, { label: "header", rule: "chosen", isUnsure: false });
    const change = (row: Row): void => {
      row.id = idOf(row.text);
      const option = row === top ? options.hasHeader : row.label !== "note" || options.dropNotes;
      if (keptIds.has(row.id) || option === false)
        Object.assign(row, { label: "entry", rule: "kept", isUnsure: false });
    };
    await forEachInSlices(table.rows, change, pace);
  }
}

export async function changeEntries(found: ReadEntry[], changes: Changes, pace: Pace) {
  const removedIds = new Set(changes.removed);
  const entries: ReadEntry[] = [];
  const removed: ReadEntry[] = [];
  const change = (entry: ReadEntry): void => {
    const edit = changes.edits?.[entry.id];
    if (edit) Object.assign(entry, edit, { isUnsure: false });
    (removedIds.has(entry.id) || removedIds.has(entry.rowId) ? removed : entries).push(entry);
  };
  await forEachInSlices(found, change, pace);
  return { entries, removed };
}

/** The changes that name a row or an entry which the reading no longer has. */
export function lapsedChanges(
  { edits = {}, removed = [], kept = [] }: Changes,
  present: { id: string }[][],
): Reading["lapsed"] {
  const named = { edits: Object.keys(edits), removed, kept };
  const missing = new Set(Object.values(named).flat());
  if (missing.size > 0) for (const items of present) for (const { id } of items) missing.delete(id);
  return (["edits", "removed", "kept"] as const).flatMap((kind) =>
    named[kind].filter((id) => missing.has(id)).map((id) => ({ kind, id, text: id.replace(/^\w+ \d+ /, "") })),
  );
}
