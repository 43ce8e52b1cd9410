// Tells titles from the headings of groups, and a cover sheet from a list.
import { subjectOf } from "./rules/letter.ts";
import { coverName, isDate, isNumberedTitle, titleWordIn } from "./rules/vocabulary.ts";
import { entryRows, firstCell, most, type Row, type Table } from "./table.ts";
import { folded, hasLetter, startOf, startsSmall } from "./text.ts";

export const headingText = ({ text }: Row): string => startOf(text).replace(/^#+ | ?[:：]$/g, "");

/**
 * A heading between entries starts a group. The last heading above the first entry then does too, as it does where
 * other blocks stand beside this one. A heading with no entry below it is a note.
 */
export function findGroups({ rows }: Table, hasNeighbours: boolean): void {
  const first = rows.findIndex(({ label }) => label === "entry");
  const isHeading = ({ label }: Row): boolean => label === "title";
  if (first < 0) return;
  const last = rows.findLastIndex(({ label }) => label === "entry");
  for (const row of rows.slice(last).filter(isHeading)) row.label = "note";
  const groups = rows.slice(first).filter(isHeading);
  const opening = rows.slice(0, first).findLast(isHeading);
  if (opening && (groups.length > 0 || hasNeighbours)) groups.push(opening);
  for (const row of groups) row.label = "group";
}

/** Of several titles and an email's subject, "Week 4" says most, then "Spellings", and a school's name least. */
export function titleOf(table: Table): string | undefined {
  const titles = table.rows
    .filter(({ label, text }) => label === "title" && hasLetter(text) && !isDate(text))
    .map(headingText)
    .concat(subjectOf(table) || []);
  return titles.find(isNumberedTitle) ?? titles.find(titleWordIn) ?? titles[0];
}

/** Returns a function that spells each group as it was first written, so that "farm" and "Farm." are one group. */
export function groupSpeller(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const key = name.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  };
}

/** More lines than a cover has. */
const shortestSureList = 12;

/** A cover has a cover's name, or no entries, or a few lines that are mostly names and sentences under no header. */
export function isCover({ name, tables }: { name: string; tables: Table[] }): boolean {
  const rows = tables.flatMap(entryRows);
  const hasHeader = tables.some((table) => table.known || table.rows.some(({ label }) => label === "header"));
  if (hasHeader || rows.length >= shortestSureList) return rows.length === 0;
  const isWord = (row: Row): boolean => startsSmall(firstCell(row)) || !/[ :]/.test(firstCell(row));
  return coverName.test(folded(name)) || !most(rows, isWord);
}
