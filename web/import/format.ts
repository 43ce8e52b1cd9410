// Tells which format a source is in, from its content alone, and hands it to that format's reader.

import { maxListBytes } from "../../wasm/js/generated/facts.ts";
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { rowsOf, tableOf } from "./delimited.ts";
import { sourceOfText } from "./files/source-of-text.ts";
import { colon, dash, freeTextGrid, marker, masked } from "./free-text.ts";
import { filled, type Grid, type Line, sampleLength, sampleLines, share, tidy } from "./grid.ts";
import { isSureHeader } from "./heading.ts";
import { ImportProblem, type Source } from "./source.ts";

const delimiters = ["\t", ";", ",", "|"];

/** A code fence, a rule, or the stars around bold text. */
const markdown = /^(?:```\w*|[-|:= _]{3,200})$|(?<!\S)\*\*([^*\n]+)\*\*/gm;

/** A program writes no space after its separator, and writes it before any dash or colon in a clue. */
function delimiterOfLine(line: string): string | undefined {
  if (line.includes("\t")) return "\t";
  const found = /[;,|](?! )/.exec(line);
  const before = line.slice(0, found?.index);
  return dash.test(before) || colon.test(before) ? undefined : found?.[0];
}

/** Undefined when the text is not a table. */
function delimiterOf(sample: string): string | undefined {
  const hasText = (line: string): boolean => /[^\s,;|]/.test(line);
  for (const line of sample.split("\n").filter(hasText).slice(0, 10)) {
    const named = delimiters.find((delimiter) => isSureHeader(line.split(delimiter).map(tidy)));
    if (named) return named;
  }
  const lines = masked(sample).split("\n").filter(hasText).slice(0, sampleLines);
  if (share(lines, (line) => marker.test(line.trim())) > 0.5) return undefined;
  if (lines.length === 1)
    return /\t.*[;|#].*\t/.test(sample.slice(0, 500)) || !/\S\t+\S/.test(sample) ? undefined : "\t";
  return delimiters.find((delimiter) => {
    const isInner = (line: string): boolean => filled(line.split(delimiter).map(tidy)).length > 1;
    // Titles come before the first line that has the separator.
    const body = lines.slice(Math.min(lines.findIndex(isInner), 2, lines.length - 2));
    const isTyped = lines.some((line) => line.includes(`${delimiter} `) && line.endsWith(delimiter));
    return lines.some(isInner) && !isTyped && share(body, (line) => delimiterOfLine(line) === delimiter) >= 0.5;
  });
}

async function textGrid(written: string, pace: Pace): Promise<Grid> {
  const text = written
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replaceAll("\uFEFF", "")
    .replace(markdown, "$1");
  const sample = text.slice(0, sampleLength);
  const [hint = "", declared] = /^"?sep=([^\n"])[",;\t]*$/im.exec(sample.split("\n", 1)[0] ?? "") ?? [];
  const delimiter = declared ?? delimiterOf(sample);
  if (!delimiter) return freeTextGrid(text, pace);
  const table = text.slice(hint.length);
  // Papa Parse sees a quote only straight after the separator.
  const isSpaced = !sample.includes(`${delimiter}"`);
  const rows = await rowsOf(isSpaced ? table.replaceAll(`${delimiter} "`, `${delimiter}"`) : table, delimiter, pace);
  return tableOf(rows, pace, delimiter);
}

export async function gridOf(brought: Source, pace: Pace): Promise<Grid> {
  const source = brought.kind === "text" ? await sourceOfText(brought.text, pace) : brought;
  if (source.kind === "text") return textGrid(source.text, pace);
  const { rows: written = [], lines, columns } = source.sheets[0] ?? {};
  const rows: Line[] = [];
  let length = 0;
  await forEachInSlices(
    written,
    (cells, index) => {
      for (const cell of cells) length += cell.length;
      if (length > maxListBytes) throw new ImportProblem("too-large");
      if (cells.some(Boolean)) rows.push({ cells, line: lines?.[index] ?? index + 1 });
    },
    pace,
  );
  if (columns) {
    const [names, languages] = [columns.map(({ header = "" }) => header), columns.map(({ language }) => language)];
    return { lines: rows, names, languages, title: source.title, isExact: source.isExact };
  }
  const sample = rows.slice(0, sampleLines).map(({ cells }) => filled(cells));
  const isTyped = sample.every((cells) => cells.length === 1) && share(sample, ([cell = ""]) => dash.test(cell)) > 0.6;
  // One column of "word – clue" is a typed list that happens to be in a spreadsheet.
  const grid = isTyped
    ? freeTextGrid(written.map((cells) => filled(cells.map(tidy)).join("\t")).join("\n"), pace)
    : tableOf(rows, pace);
  return { ...(await grid), title: source.title };
}
