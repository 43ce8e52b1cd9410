// Reads a list that this page exported, as it was written or as someone has changed and saved it in a spreadsheet.
import * as v from "valibot";
import { listHeaders, withoutFormulaGuard } from "../../model/lists/csv.ts";
import { languageSchema } from "../../model/lists/list.ts";
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { headerSearchRows } from "../rules/header.ts";
import type { Sheet, Source } from "../source.ts";
import { sampleLength, unquoted } from "../text.ts";
import { type Dialect, visitRows } from "./rows.ts";

/** Anyone might head two columns Word and Clue, but only release 1 put quotes around them. */
const release1Header = /^"Word"([,;])"Clue"(?:[\r\n]|$)/;

const roles = ["word", "clue", "sentence"] as const;

/** The place of each of `listHeaders` among the cells, or -1. */
function placesIn(cells: readonly string[]): number[] {
  const names = cells.map((cell) => unquoted(cell.trim()).trim().toLowerCase());
  return listHeaders.map((name) => names.indexOf(name.toLowerCase()));
}

const isExportHeader = (cells: readonly string[]): boolean => !placesIn(cells).includes(-1);

function delimiterOf(text: string): string | undefined {
  const top = text.slice(0, sampleLength).split(/\r\n?|\n/, headerSearchRows);
  const splitsHeader = (delimiter: string): boolean => top.some((line) => isExportHeader(line.split(delimiter)));
  return release1Header.exec(text)?.[1] ?? [",", ";", "\t", "|"].find(splitsHeader);
}

export const isExportedList = (text: string): boolean => delimiterOf(text) !== undefined;

async function readBelowHeader(sheet: Sheet, at: number, pace: Pace): Promise<Source> {
  const header = sheet.rows[at] ?? [];
  const places = placesIn(header);
  const addedPlaces = [...header.keys()].filter((place) => !places.includes(place));
  const entryPlaces = [...places.slice(0, roles.length).filter((place) => place >= 0), ...addedPlaces];
  const lineOf = (place: number): number => sheet.lines?.[place] ?? place + 1;
  const rows: string[][] = [];
  const lines: number[] = [];
  let facts: string[] = [];
  const addRow = (written: string[], place: number): void => {
    if (place === at || !written.some((cell) => cell.trim())) return;
    const cellAt = (column: number): string => withoutFormulaGuard(written[column] ?? "");
    // Sorting the sheet moves the title, language and letters to some other row.
    if (place > at && !facts.some(Boolean)) facts = places.slice(roles.length).map(cellAt);
    rows.push(place > at ? entryPlaces.map(cellAt) : written);
    lines.push(lineOf(place));
  };
  await forEachInSlices(sheet.rows, addRow, pace);

  const columns = entryPlaces.map((place, column) => ({ header: header[place], role: roles[column] }));
  const [title, language, letters] = facts;
  return {
    kind: "sheets",
    sheets: [{ rows, lines, columns, headerLine: lineOf(at) }],
    isExact: true,
    title: title || undefined,
    language: v.is(languageSchema, language) ? language : undefined,
    letters: letters?.match(/\S+/g) ?? undefined,
  };
}

const headerIn = ({ rows }: Sheet): number => rows.slice(0, headerSearchRows).findIndex(isExportHeader);

export async function readExportedList(text: string, pace: Pace): Promise<Source> {
  const dialect = { delimiter: delimiterOf(text), newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n" } as Dialect;
  const sheet = { rows: [] as string[][], lines: [] as number[] };
  const add = (cells: string[], line: number): void => {
    sheet.rows.push(cells);
    sheet.lines.push(line);
  };
  await visitRows(text, dialect, add, pace);
  // Release 1's header is the first row.
  return readBelowHeader(sheet, Math.max(headerIn(sheet), 0), pace);
}

/** A workbook's only sheet may be an export that was saved as .xlsx. */
export async function sourceOfSheets(sheets: Sheet[], pace: Pace): Promise<Source> {
  const [sheet] = sheets;
  const at = sheet && sheets.length === 1 ? headerIn(sheet) : -1;
  return sheet && at >= 0 ? readBelowHeader(sheet, at, pace) : { kind: "sheets", sheets };
}
