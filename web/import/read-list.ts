// Reads a source as a list. `readList` is the whole pipeline; files/ comes before it, and makes a source of a file.
import type { Pace } from "../platform/slices.ts";
import { changeEntries, changeRows, lapsedChanges, topRowOf } from "./changes.ts";
import { entriesOf, spacesSeparate } from "./entries.ts";
import { findGroups, isCover, titleOf } from "./outline.ts";
import { labelColumns, languageOf } from "./rules/columns.ts";
import { hasTwoSpellings } from "./rules/forms.ts";
import { labelRows } from "./rules/rows.ts";
import type { Source } from "./source.ts";
import { sheetsOf } from "./split/tables.ts";
import { entryRows, filled, firstCell, sampleOf, type Table } from "./table.ts";
import { startOf } from "./text.ts";
import type { Changes, Hints, OptionName, Options, Reading, ReadRow } from "./types.ts";

/** Each pass over the rows counts from 0 to 1. Their number varies, so each fills a tenth of what is left of the bar. */
function asOneBar({ signal, onProgress }: Pace): Pace {
  let [passes, last] = [0, 0];
  return {
    signal,
    onProgress(fraction) {
      if (fraction < last) passes++;
      last = fraction;
      onProgress?.(1 - 0.9 ** (passes + fraction));
    },
  };
}

const defaultsFor = (tables: Table[], { isAdding = false }: Hints): Options => ({
  hasHeader: tables.some(topRowOf),
  allAreWords: tables.some(({ holdsRuns }) => holdsRuns),
  splitAtSpaces: tables.some((table) => spacesSeparate(table, isAdding)),
  pairsLines: true,
  dropNotes: true,
  bracketIsClue: true,
  bothForms: tables.some((table) => sampleOf(entryRows(table)).some((row) => hasTwoSpellings(startOf(firstCell(row))))),
  dropEndings: true,
  splitAtSlash: true,
  dropArticles: false,
});

/** The options that bear on the labels of rows. `entriesOf` offers the others. */
function offeredFor(tables: Table[]): Set<OptionName> {
  const offered = new Set<OptionName>();
  for (const table of tables) {
    if (!table.known && (topRowOf(table) || entryRows(table).length > 1)) offered.add("hasHeader");
    if (table.isGlossary) offered.add("pairsLines");
    if (table.rows.some(({ label }) => label === "note")) offered.add("dropNotes");
  }
  return offered;
}

/** Rejects with an ImportProblem, or with the signal's reason. Pasted exports must go through `sourceOfText` first. */
export async function readList(
  source: Source,
  changes: Changes = {},
  wholePace: Pace = {},
  hints: Hints = {},
): Promise<Reading> {
  wholePace.signal?.throwIfAborted();
  const pace = asOneBar(wholePace);

  // 1. Split each sheet into tables of rows.
  const split = await sheetsOf(source, pace);

  // 2. Let the rules label the rows. Covers are passed over, unless there is nothing else.
  for (const table of split.flatMap(({ tables }) => tables)) await labelRows(table, changes.options?.pairsLines, pace);
  const covers = split.map(isCover);
  const sheets = split.map(({ name }, place) => {
    return { id: String(place), name, isRead: changes.sheets?.[place] ?? (!covers[place] || covers.every(Boolean)) };
  });
  const hasSeveralSheets = sheets.filter(({ isRead }) => isRead).length > 1;
  const blocks = sheets.flatMap(({ id, name, isRead }, place) =>
    (isRead ? (split[place]?.tables ?? []) : []).map((table, block, all) => {
      return { table, id: `${id}.${block}`, group: hasSeveralSheets ? name : "", hasNeighbours: all.length > 1 };
    }),
  );
  const tables = blocks.map(({ table }) => table);
  const options = { ...defaultsFor(tables, hints), ...changes.options };
  const offered = offeredFor(tables);

  // 3. Put the teacher's changes on the rows, and then find the groups and the columns' roles.
  await changeRows(tables, changes, pace);
  const labelled = blocks.map(({ table, id, group, hasNeighbours }) => {
    findGroups(table, hasNeighbours);
    const allAreWords = changes.options?.allAreWords ?? Boolean(table.holdsRuns);
    return { ...table, group, allAreWords, columns: labelColumns(table, id, allAreWords, changes.roles) };
  });
  const [language = source.language, ...otherLanguages] = new Set(
    labelled.flatMap(({ columns }) => languageOf(columns) ?? []),
  );
  if (otherLanguages.length > 0) for (const table of labelled) table.language = languageOf(table.columns);

  // 4. Take out the entries, and put the teacher's changes on those.
  const found = await entriesOf(labelled, options, offered, language ?? hints.language ?? "en", pace);
  const { entries, removed } = await changeEntries(found, changes, pace);

  const rows = tables.flatMap((table) => table.rows as ReadRow[]);
  const groups = [...new Set(entries.map(({ group = "" }) => group))];
  // The title of one sheet among several is not the list's. A lone group, as in "Nouns: cat, dog, ant", is.
  const titles = [source.title, ...(hasSeveralSheets ? [] : tables.map(titleOf)), groups.length > 1 ? "" : groups[0]];
  return {
    title: titles.find(Boolean),
    language,
    letters: source.letters,
    sheets,
    rows,
    columns: labelled.flatMap(({ columns }) => columns),
    options,
    offered: [...offered],
    entries,
    removed,
    groups: groups.length > 1 ? filled(groups) : [],
    lapsed: lapsedChanges(changes, [rows, found]),
  };
}
