// Puts the teacher's changes on top of what the rules decided.
import { entryRows, type Row, type Table } from "./table.ts";
import { startOf } from "./text.ts";
import type { Changes, Options, Reading } from "./types.ts";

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

export function keep(row: Row): void {
  Object.assign(row, { label: "entry", rule: "kept", isUnsure: false });
}

/** The header, or else a guessed title right above the first entry. */
export function topRowOf({ rows }: Table): Row | undefined {
  const above = rows[rows.findIndex(({ label }) => label === "entry") - 1];
  return (
    rows.find(({ label }) => label === "header") ?? (above?.label === "title" && above.isUnsure ? above : undefined)
  );
}

/** Applies the two options that overrule labels. */
export function overrule(table: Table, { hasHeader, dropNotes }: Partial<Options>): void {
  const top = topRowOf(table);
  if (top && hasHeader === false) keep(top);
  const first = !top && hasHeader && !table.known && entryRows(table)[0];
  if (first) Object.assign(first, { label: "header", rule: "chosen", isUnsure: false });
  if (dropNotes === false) for (const row of table.rows) if (row.label === "note") keep(row);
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
