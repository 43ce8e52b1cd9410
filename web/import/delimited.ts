// Reads CSV, TSV and cells pasted from a spreadsheet.
import Papa from "papaparse";
import { withoutFormulaGuard } from "../model/lists/csv.ts";
import { forEachInSlices, type Pace, pause } from "../platform/slices.ts";
import {
  filled,
  type Grid,
  isHeading,
  isPhrase,
  type Line,
  sampleLines,
  share,
  split,
  tidy,
  unquoted,
  withinLimit,
} from "./grid.ts";

const rowsAtOnce = 4000;

/** Every row that holds anything, with its cells as they were written. */
export async function rowsOf(text: string, delimiter: string, pace: Pace, newline = "\n"): Promise<Line[]> {
  const rows: Line[] = [];
  let line = 1;
  const add = (cells: string[]): void => {
    const whole = cells.join("");
    if (whole) withinLimit(rows).push({ cells, line });
    line += split(whole, "\n").length;
  };
  const options = { delimiter, newline: newline as "\n", preview: rowsAtOnce, fastMode: false };
  for (let rest = text; rest; ) {
    const { data, errors, meta } = Papa.parse<string[]>(rest, options);
    if (errors.length) {
      // Quizlet and people do not double their quotes, and one left open must not swallow the rows below it.
      await forEachInSlices(split(rest, newline), (row) => add(split(row, delimiter).map(unquoted)), pace);
      break;
    }
    data.forEach(add);
    rest = meta.truncated ? rest.slice(meta.cursor) : "";
    await pause();
    pace.signal?.throwIfAborted();
  }
  return rows;
}

/** `delimiter` is the one that split the rows, if they were text. */
export async function tableOf(rows: Line[], pace: Pace, delimiter = "\t"): Promise<Grid> {
  const sample = rows.slice(0, sampleLines).filter(({ cells }) => filled(cells).length > 1);
  const widths = sample.map(({ cells }) => cells.length);
  const isRagged = delimiter !== "\t" && new Set(widths).size > 1;
  const later = sample.flatMap(({ cells }) => cells.slice(1, 9));
  const holdsClues = share(later, isPhrase) >= 0.2 || share(widths, (width) => width === 2) > 0.6;
  // A spreadsheet makes its rows equally long. Where they are not, the clues hold unquoted separators.
  const width = Math.min(...widths);
  const lines: Line[] = [];
  await forEachInSlices(
    rows,
    ({ cells: raw, line }) => {
      const clean = (cell: string): string => withoutFormulaGuard(tidy(cell));
      const cells = raw.map(clean);
      const items = filled(cells);
      if (isRagged && width === 2 && items.length > 2) {
        cells.splice(1, cells.length, unquoted(clean(filled(raw.slice(1)).join(delimiter))));
      }
      if (items.length) lines.push({ cells, items, line, isTitle: items.length === 1 && isHeading(items.join()) });
    },
    pace,
  );
  const isOneRow = lines.length === 1 && (lines[0]?.items?.length ?? 0) > 2;
  return { lines, allAreWords: isOneRow || (isRagged && !holdsClues) };
}
