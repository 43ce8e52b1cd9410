// Reads a source as a list: splits it into rows, lets the rules label rows and columns, puts the teacher's changes on
// top, and takes out the entries.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { idMaker, keep, lapsedChanges, overrule, topRowOf } from "./changes.ts";
import { formReader, spacesSeparate, wordsOf } from "./entries.ts";
import { findGroups, isCover, titleOf } from "./outline.ts";
import { chooseRoles, columnsOf, languageOf } from "./rules/columns.ts";
import { labelRows } from "./rules/rows.ts";
import type { Source } from "./source.ts";
import { sheetsOf } from "./split/tables.ts";
import { entryRows, filled, type Row, type Table } from "./table.ts";
import { withinLimit } from "./text.ts";
import type { Changes, Hints, OptionName, Options, ReadEntry, Reading } from "./types.ts";

/** Reports a stage of the work, whose passes each count from 0 to 1, as progress that never goes back. */
function stage({ signal, onProgress }: Pace, from: number, to: number, passes: number): Pace {
  let [pass, last] = [0, 0];
  return {
    signal,
    onProgress(fraction) {
      if (fraction < last) pass++;
      last = fraction;
      onProgress?.(from + Math.min(1, (pass + fraction) / passes) * (to - from));
    },
  };
}

function defaultsFor(tables: Table[], isExact: boolean, { isAdding = false }: Hints): Options {
  return {
    hasHeader: tables.some(topRowOf),
    allAreWords: tables.some(({ holdsRuns }) => holdsRuns),
    splitAtSpaces: tables.some((table) => spacesSeparate(table, isAdding)),
    pairsLines: true,
    dropNotes: true,
    bracketIsClue: !isExact,
    bothForms: false,
    dropEndings: !isExact,
    splitAtSlash: !isExact,
    dropArticles: false,
  };
}

/** The options that bear on the labels of a table's rows. */
function offeredFor(table: Table): OptionName[] {
  const offers = {
    hasHeader: !table.known && (topRowOf(table) || entryRows(table).length > 1),
    pairsLines: table.isGlossary,
    dropNotes: table.rows.some(({ label }) => label === "note"),
  };
  return (["hasHeader", "pairsLines", "dropNotes"] as const).filter((name) => offers[name]);
}

/** Every sheet with its rows labelled. Covers are passed over, unless there is nothing else. */
async function labelledSheets(source: Source, changes: Changes, pace: Pace) {
  const sheets = await sheetsOf(source, stage(pace, 0, 0.2, 2));
  const labelling = stage(pace, 0.2, 0.6, 10);
  for (const table of sheets.flatMap(({ tables }) => tables)) await labelRows(table, changes.options ?? {}, labelling);
  const covers = sheets.map(({ name, tables }) => isCover(name, tables));
  return sheets.map((sheet, place) => {
    const id = String(place);
    return { ...sheet, id, isRead: changes.sheets?.[id] ?? (!covers[place] || covers.every(Boolean)) };
  });
}

/** Rejects with an ImportProblem, or with the signal's reason. Pasted exports must go through `sourceOfText` first. */
export async function readList(
  source: Source,
  changes: Changes = {},
  pace: Pace = {},
  hints: Hints = {},
): Promise<Reading> {
  pace.signal?.throwIfAborted();
  const sheets = await labelledSheets(source, changes, pace);
  const read = sheets.filter(({ isRead }) => isRead);
  const tables = read.flatMap((sheet) => sheet.tables);
  const isExact = source.kind === "sheets" && Boolean(source.isExact);
  const offered = new Set(tables.flatMap(offeredFor));
  const offer = (option: OptionName): unknown => offered.add(option);
  const options = { ...defaultsFor(tables, isExact, hints), ...changes.options };
  const { title, language, letters } = source;
  const reading: Reading = {
    ...{
      title,
      letters,
      options,
      rows: [],
      columns: [],
      entries: [],
      removed: [],
      offered: [],
      groups: [],
      lapsed: [],
    },
    sheets: sheets.map(({ id, name, isRead }) => ({ id, name, isRead })),
  };

  const [rowIdOf, entryIdOf] = [idMaker("row"), idMaker("word")];
  const [kept, removed] = [new Set(changes.kept), new Set(changes.removed)];
  const taking = stage(pace, 0.6, 1, 4 * tables.length);
  for (const sheet of read) {
    for (const [block, table] of sheet.tables.entries()) {
      const ids = new Map<Row, string>();
      overrule(table, changes.options ?? {});
      const name = (row: Row): void => {
        const id = rowIdOf(row.text);
        ids.set(row, id);
        if (kept.has(id)) keep(row);
      };
      await forEachInSlices(table.rows, name, taking);
      findGroups(table, sheet.tables.length > 1);
      // The title of one sheet among several is not the list's.
      if (read.length === 1) reading.title ??= titleOf(table);

      const columns = columnsOf(table, changes.options?.allAreWords);
      const columnId = ({ index }: { index: number }): string => `${sheet.id}.${block}.${index}`;
      chooseRoles(columns, (column) => changes.roles?.[columnId(column)]);
      for (const { index, header, example, role = "unused", rule = "" } of columns) {
        reading.columns.push({ id: columnId({ index }), sheet: sheet.id, index, header, example, role, rule });
      }
      reading.language ??= languageOf(columns) ?? language;

      const formsOf = formReader(options, reading.language ?? hints.language ?? "en", offer);
      const words = await wordsOf(
        table,
        columns,
        { ...options, allAreWords: changes.options?.allAreWords },
        offer,
        taking,
      );
      await forEachInSlices(
        words,
        (found) => {
          const { row, sentence } = found;
          const rowId = ids.get(row) ?? "";
          const group = filled([read.length > 1 ? sheet.name : "", found.group]).join(": ");
          for (const [word, clue] of isExact ? [[found.word, found.clue] as const] : formsOf(found)) {
            const id = entryIdOf(word);
            const edit = changes.edits?.[id];
            const entry: ReadEntry = {
              id,
              rowId,
              line: row.line,
              isUnsure: Boolean(row.isUnsure && !edit),
              word,
              clue,
            };
            Object.assign(entry, sentence && { sentence }, group && { group }, edit);
            withinLimit(removed.has(id) || removed.has(rowId) ? reading.removed : reading.entries).push(entry);
          }
        },
        taking,
      );
      await forEachInSlices(
        [...ids],
        ([{ line, text, cells, label = "entry", rule = "", isUnsure = false }, id]) =>
          reading.rows.push({
            id,
            sheet: sheet.id,
            line,
            text,
            cells,
            label,
            rule,
            isUnsure,
            isRemoved: removed.has(id),
          }),
        taking,
      );
    }
  }

  const groups = new Set(reading.entries.map(({ group = "" }) => group));
  if (groups.size > 1) reading.groups = filled([...groups]);
  // A single group, as in "Nouns: cat, dog, ant", names the whole list.
  else reading.title ??= filled([...groups])[0];
  reading.language ??= language;
  reading.offered = [...offered];
  reading.lapsed = lapsedChanges(changes, [reading.rows, reading.entries, reading.removed]);
  return reading;
}
