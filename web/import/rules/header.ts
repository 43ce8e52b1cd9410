// Tells a row of column names from a row of words.
import { filled, isSingle, type Row, sampleOf } from "../table.ts";
import { hasLetter, startsCapital, startsSmall } from "../text.ts";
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

/** Whether one cell shows the row to be a header, by being unlike what is below it: "Word" over "cat". */
function namesColumn(row: Row, [next, after]: Row[], isFirst: boolean): boolean {
  const isAlone = isFirst && isSingle(row);
  return sampleOf(row.cells).some((cell, column) => {
    const below = next?.cells[column];
    // In any language, text over 1 and 2 heads the numbering.
    if (!isSingle(row) && hasLetter(cell) && /^1\.?,2\.?$/.test(`${below},${after?.cells[column]}`)) return true;
    const role = cell.includes(" ") ? undefined : roleNamed(cell);
    const language = isFirst && !languageNamed(below) && languageNamed(cell);
    // A bare "word" over "work" is a spelling, but a program puts its header in quotes. "English" is a school subject.
    if (isAlone)
      return !/^\p{Ll}/u.test(row.text) && (role === "word" || (language && !/^(English|[A-Z]{2})$/.test(cell)));
    return (
      (role === "word" || (isFirst && role === "clue") || language) && startsCapital(cell) && !startsCapital(below)
    );
  });
}

/** "Look, Say, Cover, Write" heads a sheet to fill in: more cells than a word and a clue, over rows of one. */
const headsBlanks = (row: Row, below: Row[]): boolean =>
  filled(row.cells).length > 2 && startsCapital(row.text) && below.length > 1 && below.every(isSingle);

/** The place of the header, or -1. It comes before any numbered line. */
export function headerIn(rows: Row[]): number {
  const top = rows.slice(0, headerSearchRows);
  return top.findIndex((row, place) => {
    const above = top.slice(0, place);
    if (row.isMarked || above.some(({ isMarked }) => isMarked)) return false;
    const isUnderTitles = above.every((title) => isSingle(title) && !startsSmall(title.text));
    if (place === rows.length - 1) return isUnderTitles && isLoneHeader(row.cells);
    // Below rows of several cells, such as "Class, 4B", it takes more to be believed.
    const isBelieved =
      above.every(isSingle) || row.followsGap || ["word", "clue"].every((name) => namesIn(row.cells).has(name));
    if (isHeader(row.cells)) return isBelieved;
    if (!isUnderTitles) return false;
    const below = sampleOf(rows).slice(place + 1);
    // One name is weak evidence, so only one title may come before it.
    return headsBlanks(row, below) || (place < 2 && namesColumn(row, below, place === 0));
  });
}
