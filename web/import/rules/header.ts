// Tells a row of column names from a row of words.
import { filled } from "../table.ts";
import { startsSmall } from "../text.ts";
import { languageNamed, roleNamed } from "./vocabulary.ts";

/** Titles, dates and a teacher's name take a few rows, but never this many. */
export const headerSearchRows = 12;

/** Wider than any word list. Columns past it are not read. */
export const maxColumns = 200;

/** The different things that the cells name: roles, and languages by their tags. */
export function namesIn(cells: readonly string[]): Set<string> {
  const names = filled(cells.slice(0, maxColumns)).map((cell) => languageNamed(cell) ?? roleNamed(cell) ?? "");
  return new Set(filled(names));
}

/** With nothing below it, "French, German" is two words. Only a role's name then makes a header. */
export const isLoneHeader = (cells: readonly string[]): boolean =>
  isHeader(cells) && cells.slice(0, maxColumns).some(roleNamed);

/** "word, mot" is a pair to learn, so a header names two different things. In lower case, most of it must be names. */
export function isHeader(cells: readonly string[]): boolean {
  const { size } = namesIn(cells);
  return size > 1 && (!startsSmall(filled(cells)[0]) || 2 * size > filled(cells).length);
}
