// Reads a source as a list: splits it into rows, lets the rules label rows and columns, puts the teacher's changes on
// top, and takes out the entries.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { idMaker, keep, lapsedChanges, overrule, topRowOf } from "./changes.ts";
import { type Found, formReader, spacesSeparate, wordsOf } from "./entries.ts";
import { findGroups, groupSpeller, isCover, titleOf } from "./outline.ts";
import { type Column, chooseRoles, columnsOf, languageOf } from "./rules/columns.ts";
import type { Form } from "./rules/forms.ts";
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

function defaultsFor(tables: Table[], { isAdding = false }: Hints): Options {
  return {
    hasHeader: tables.some(topRowOf),
    allAreWords: tables.some(({ holdsRuns }) => holdsRuns),
    splitAtSpaces: tables.some((table) => spacesSeparate(table, isAdding)),
    pairsLines: true,
    dropNotes: true,
    bracketIsClue: true,
    bothForms: false,
    dropEndings: true,
    splitAtSlash: true,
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

type LabelledSheet = Awaited<ReturnType<typeof labelledSheets>>[number];

/** Returns a function that adds a table's rows, columns and entries to the reading. Ids count on from table to table. */
function tableReader(reading: Reading, source: Source, changes: Changes, hints: Hints, pace: Pace) {
  const [rowIdOf, entryIdOf, spelt] = [idMaker("row"), idMaker("word"), groupSpeller()];
  const [kept, removed] = [new Set(changes.kept), new Set(changes.removed)];
  const hasSeveralSheets = reading.sheets.filter(({ isRead }) => isRead).length > 1;
  const offer = (option: OptionName): unknown => reading.offered.includes(option) || reading.offered.push(option);

  function addColumns(table: Table, sheet: string, block: number): Column[] {
    const columns = columnsOf(table, changes.options?.allAreWords);
    const idOf = (index: number): string => `${sheet}.${block}.${index}`;
    chooseRoles(columns, ({ index }) => changes.roles?.[idOf(index)]);
    for (const { index, header, example, role = "unused", rule = "" } of columns) {
      reading.columns.push({ id: idOf(index), sheet, index, header, example, role, rule });
    }
    return columns;
  }

  function addEntry({ row, sentence, group: heading }: Found, [word, clue]: Form, sheet: LabelledSheet): void {
    const [id, rowId = ""] = [entryIdOf(word), row.id];
    const edit = changes.edits?.[id];
    const group = spelt(filled([hasSeveralSheets ? sheet.name : "", heading]).join(": "));
    const entry: ReadEntry = { id, rowId, line: row.line, isUnsure: Boolean(row.isUnsure && !edit), word, clue };
    Object.assign(entry, sentence && { sentence }, group && { group }, edit);
    withinLimit(removed.has(id) || removed.has(rowId) ? reading.removed : reading.entries).push(entry);
  }

  function addRow(
    { id = "", line, text, cells, label = "entry", rule = "", isUnsure = false }: Row,
    sheet: string,
  ): void {
    reading.rows.push({ id, sheet, line, text, cells, label, rule, isUnsure, isRemoved: removed.has(id) });
  }

  function identify(row: Row): void {
    row.id = rowIdOf(row.text);
    if (kept.has(row.id)) keep(row);
  }

  return async (table: Table, block: number, sheet: LabelledSheet): Promise<void> => {
    overrule(table, changes.options ?? {});
    await forEachInSlices(table.rows, identify, pace);
    findGroups(table, sheet.tables.length > 1);
    // The title of one sheet among several is not the list's.
    if (!hasSeveralSheets) reading.title ??= titleOf(table);
    const columns = addColumns(table, sheet.id, block);
    reading.language ??= languageOf(columns) ?? source.language;

    const options = { ...reading.options, allAreWords: changes.options?.allAreWords };
    const formsOf = formReader(reading.options, reading.language ?? hints.language ?? "en", offer);
    const addForms = (found: Found): void => {
      const forms: Form[] = source.kind === "sheets" && source.isExact ? [[found.word, found.clue]] : formsOf(found);
      for (const form of forms) addEntry(found, form, sheet);
    };
    await forEachInSlices(await wordsOf(table, columns, options, offer, pace), addForms, pace);
    await forEachInSlices(table.rows, (row) => addRow(row, sheet.id), pace);
  };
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
  const reading: Reading = {
    title: source.title,
    letters: source.letters,
    sheets: sheets.map(({ id, name, isRead }) => ({ id, name, isRead })),
    options: { ...defaultsFor(tables, hints), ...changes.options },
    offered: [...new Set(tables.flatMap(offeredFor))],
    rows: [],
    columns: [],
    entries: [],
    removed: [],
    groups: [],
    lapsed: [],
  };
  const addTable = tableReader(reading, source, changes, hints, stage(pace, 0.6, 1, 4 * tables.length));
  for (const sheet of read) for (const [block, table] of sheet.tables.entries()) await addTable(table, block, sheet);

  const groups = [...new Set(reading.entries.map(({ group = "" }) => group))];
  if (groups.length > 1) reading.groups = filled(groups);
  // A single group, as in "Nouns: cat, dog, ant", names the whole list.
  else reading.title ??= filled(groups)[0];
  reading.lapsed = lapsedChanges(changes, [reading.rows, reading.entries, reading.removed]);
  return reading;
}
