// Makes tables of a sheet's cells: one for each block, where several lists stand side by side.
import { withoutFormulaGuard } from "../../model/lists/csv.ts";
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { headerSearchRows, isHeader, maxColumns, namesIn } from "../rules/header.ts";
import { hasTitleWord, languageNamed, roleNamed, titleWordIn } from "../rules/vocabulary.ts";
import type { Sheet } from "../source.ts";
import { filled, most, type Row, sampleOf, type Table } from "../table.ts";
import { isPhrase, startsSmall, tidy, unquoted } from "../text.ts";
import { colon, cut, marker } from "./separators.ts";

const placesOf = (cells: string[], test: (cell: string, column: number) => unknown): number[] =>
  cells.slice(0, maxColumns).flatMap((cell, column) => (test(cell, column) ? [column] : []));

/** A block starts wherever the first header comes again, or under each of "Week 1", "Week 2" and so on. */
function startsByHeadings(top: string[][]): number[] | undefined {
  for (const cells of top.map((row) => row.map(tidy))) {
    const [first = "", ...others] = filled(cells);
    if (!others.length) continue;
    const titleWord = !startsSmall(first) && titleWordIn(first);
    if (titleWord && !isHeader(cells) && others.every((cell) => titleWordIn(cell) === titleWord))
      return placesOf(cells, Boolean);
    const isNamed = isHeader(cells) || (!startsSmall(first) && roleNamed(first) === "word");
    if (isNamed && others.includes(first)) return placesOf(cells, (cell) => cell === first);
  }
  return undefined;
}

/** Or at each column of numbers that goes on counting from the one before: 1 to 10, then 11 to 20. */
function startsByNumbers(sample: string[][]): number[] | undefined {
  const numbered = sample.filter(([first = ""]) => /^\d+\.?$/.test(first));
  const starts = placesOf(numbered[0] ?? [], (cell) => /^\d+\.?$/.test(cell));
  const counts = starts.every((column, block) => Number(numbered[0]?.[column]) === 1 + block * numbered.length);
  return numbered.length > 1 && starts.length > 1 && counts ? starts : undefined;
}

/** Or after an empty column. A single column there is only a clue set apart, and so are headers that name no word. */
function startsByGaps(sample: string[][]): number[] | undefined {
  const isUsed = (column: number): boolean => sample.some((cells) => cells[column]?.trim());
  const header = sample.slice(0, headerSearchRows).find(isHeader);
  const namesWords = (column: number): boolean =>
    !header ||
    namesIn(header.slice(column)).size === 0 ||
    header.slice(column).some((cell) => roleNamed(cell) === "word" || languageNamed(cell));
  const starts = placesOf(
    Array(maxColumns).fill(""),
    (_, column) => !isUsed(column - 1) && isUsed(column) && isUsed(column + 1) && namesWords(column),
  );
  return starts.length > 1 ? starts : undefined;
}

/** `read` gives the cells that belong to the table. */
export async function rowsOf(sheet: Sheet, read: (cells: string[]) => string[], pace: Pace): Promise<Row[]> {
  const rows: Row[] = [];
  let nextLine = Infinity;
  const add = (written: string[], place: number): void => {
    const [cells, line] = [read(written), sheet.lines?.[place] ?? place + 1];
    const text = filled(cells).join(", ");
    if (!text) return;
    rows.push({ line, text, cells, followsGap: line > nextLine });
    nextLine = line + written.join("").split("\n").length;
  };
  await forEachInSlices(sheet.rows, add, pace);
  return rows;
}

/** `typedDelimiter` is the comma or semicolon that split the cells, which a person may have typed. */
export async function tablesOfCells(sheet: Sheet, pace: Pace, typedDelimiter?: string): Promise<Table[]> {
  const sample = sampleOf(sheet.rows.filter((cells) => cells.some(Boolean)));
  const wide = sample.filter((cells) => filled(cells).length > 1);
  // A spreadsheet makes its rows equally long. Uneven ones are runs of words, or have unquoted separators in their clues.
  const isUneven = Boolean(typedDelimiter) && new Set(wide.map(({ length }) => length)).size > 1;
  const hasClues =
    most(wide, (cells) => cells.length === 2 || cells.slice(1).some(isPhrase)) &&
    wide.some(({ length }) => length === 2);
  const header = wide.slice(0, headerSearchRows).find(isHeader);
  const joinsClues = isUneven && (header ? header.length === 2 : hasClues);
  const holdsRuns =
    !header &&
    (sample.length === 1
      ? filled(sample[0] ?? []).length > 2
      : isUneven && !wide.some((cells) => hasClues || most(cells.slice(1), isPhrase)));

  const starts = startsByHeadings(sample.slice(0, headerSearchRows)) ??
    startsByNumbers(sample) ??
    startsByGaps(sample) ?? [0];
  const tables: Table[] = [];
  for (const [block, start] of starts.entries()) {
    const read = (raw: string[]): string[] => {
      const cells = raw.slice(block && start, starts[block + 1]);
      if (joinsClues && cells.length > 2)
        cells.splice(1, cells.length, unquoted(filled(cells.slice(1)).join(typedDelimiter)));
      return cells.map((cell) => withoutFormulaGuard(tidy(cell)));
    };
    const rows = await rowsOf(sheet, read, pace);
    await forEachInSlices(rows, unmark, pace);
    const isLabelled = !header && holdsLabelledRuns(sampleOf(rows));
    if (isLabelled) await forEachInSlices(rows, (row) => Object.assign(row, labelledRun(row)), pace);
    tables.push({ rows, holdsRuns: holdsRuns || isLabelled });
  }
  return tables;
}

/** "Week 1", "cat", "dog", "ant": a label that no other row has, and then three words or more. */
function holdsLabelledRuns(rows: Row[]): boolean {
  const labels = new Set(rows.map(({ cells }) => cells[0]));
  return labels.size === rows.length && most(rows, (row) => (labelledRun(row)?.items?.length ?? 0) > 2);
}

function labelledRun({ cells: [first = "", ...others] }: Row): Partial<Row> | undefined {
  if (!hasTitleWord(first) || sampleOf(others).some(isPhrase)) return undefined;
  const [runLabel, ...items] = filled((cut(first, colon) ?? [first]).map(tidy).concat(others));
  return items.length ? { runLabel, items } : undefined;
}

function unmark(row: Row): void {
  const column = row.cells.findIndex(Boolean);
  const cell = row.cells[column] ?? "";
  row.cells[column] = cell.replace(marker, "") || cell;
  row.isMarked = row.cells[column] !== cell;
}
