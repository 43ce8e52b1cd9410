// Splits CSV, TSV and cells pasted from a spreadsheet.
import type { Pace } from "../../platform/slices.ts";
import { visitRows } from "../files/rows.ts";
import { headerSearchRows, isHeader, isLoneHeader } from "../rules/header.ts";
import type { Sheet } from "../source.ts";
import { filled, most, sampleOf, share } from "../table.ts";
import { masked, tidy, unquoted } from "../text.ts";
import { colon, dash, marker } from "./separators.ts";

const delimiters = ["\t", ";", ",", "|"];

/** A program writes no space after its separator, and writes it before any dash or colon in a clue. */
function delimiterOfLine(line: string): string | undefined {
  if (line.includes("\t")) return "\t";
  const found = /[;,|](?! )/.exec(line);
  const before = line.slice(0, found?.index);
  return dash.test(before) || colon.test(before) ? undefined : found?.[0];
}

/** The separator that splits a header, or else half of the lines. Undefined when the text is not a table. */
export function delimiterOf(sample: string): string | undefined {
  const linesOf = (text: string): string[] => sampleOf(text.split("\n").filter((line) => /[^\s,;|]/.test(line)));
  const top = linesOf(sample).slice(0, headerSearchRows);
  for (const line of top) {
    const test = top.length > 1 ? isHeader : isLoneHeader;
    const named = delimiters.find((delimiter) => test(line.split(delimiter).map((cell) => unquoted(tidy(cell)))));
    if (named) return named;
  }
  const lines = linesOf(masked(sample));
  // A list with bullets was typed, unless they have a column of their own.
  if (most(lines, (line) => /[^,;]$/.test(marker.exec(line.trim())?.[0] ?? ""))) return undefined;
  // One line is a row of cells, unless it holds several cards.
  if (lines.length === 1) return /\S\t+\S/.test(sample) && !/\t[^\t;|#]*[;|#].*\t/.test(sample) ? "\t" : undefined;
  return delimiters.find((delimiter) => {
    const first = lines.findIndex((line) => filled(line.split(delimiter).map(tidy)).length > 1);
    // Up to two titles come before the first line that has the separator.
    const body = lines.slice(Math.min(first, 2, lines.length - 2));
    const isTyped =
      body.some((line) => line.includes(`${delimiter} `) && line.endsWith(delimiter)) &&
      !most(body, (line) => /\S[,;]\S/.test(line));
    return first >= 0 && !isTyped && share(body, (line) => delimiterOfLine(line) === delimiter) >= 0.5;
  });
}

/** The cells as they were written. A quoted cell may hold line breaks, so each row's line is noted. */
export async function splitDelimited(text: string, delimiter: string, pace: Pace): Promise<Sheet> {
  const rows: string[][] = [];
  const lines: number[] = [];
  const add = (cells: string[], line: number): void => {
    rows.push(cells);
    lines.push(line);
  };
  // Papa Parse sees a quote only straight after the separator.
  const closedUp = text.includes(`${delimiter}"`) ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  await visitRows(closedUp, { delimiter, newline: "\n" }, add, pace);
  return { rows, lines };
}
