// Brings any source to tables, going by its content alone.
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import type { Pace } from "../../platform/slices.ts";
import { ImportProblem, type Sheet, type Source } from "../source.ts";
import { most, sampleOf, type Table } from "../table.ts";
import { hasLetter, isTooLarge, sampleLength, split, startOf, tidy, withinLimit } from "../text.ts";
import { rowsOf, tablesOfCells } from "./cells.ts";
import { delimiterOf, splitDelimited } from "./delimited.ts";
import { tableOfLines } from "./lines.ts";
import { colon, cut, dash } from "./separators.ts";

/** A reply's quote marks, and Markdown's code fences, rules and the marks round bold or italic text. */
const quoteMarks = /^ {0,3}>[> ]*/gm;
const markdown = /^(?:```\w*|[-|:= _]{3,200})$|(?<!\S)(\*\*?|_)([^\s*_][^*_\n]{0,500})(?<! )\1(?![\p{L}_])/gmu;

/** What a spreadsheet fills out a short row with. */
const padding = /^[,;]$|(?<![,;])[,;]{2,}$/gm;

/** The first line with which a CSV file can tell Excel its separator. */
const separatorHint = /^"?sep=([^\n"])[",;\t]*(?=\n|$)/i;

async function tablesOfText(written: string, pace: Pace): Promise<Table[]> {
  if (isTooLarge(written)) throw new ImportProblem("too-large");
  const text = written
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replaceAll("\uFEFF", "")
    .replace(quoteMarks, "")
    .replace(markdown, "$2");
  const [hint = "", declared] = separatorHint.exec(startOf(text)) ?? [];
  const delimiter = declared ?? delimiterOf(text.slice(0, sampleLength));
  if (!delimiter) return [await tableOfLines(split(text.replace(padding, ""), "\n"), pace)];
  const sheet = await splitDelimited(text.slice(hint.length), delimiter, pace);
  return tablesOfSheet(sheet, pace, delimiter === "\t" ? undefined : delimiter);
}

async function tablesOfSheet(sheet: Sheet, pace: Pace, typedDelimiter?: string): Promise<Table[]> {
  // One column of "word – clue", perhaps beside its numbers, is a typed list that happens to be in a spreadsheet.
  const sample = sampleOf(sheet.rows.filter((cells) => cells.some(Boolean))).map((cells) => cells.filter(hasLetter));
  const isTyped = sample.every(({ length }) => length < 2) && most(sample, ([cell = ""]) => cut(cell, dash, colon));
  if (!isTyped) return tablesOfCells(sheet, pace, typedDelimiter);
  const lines = sheet.rows.map((cells) => cells.find(hasLetter) ?? "");
  return [await tableOfLines(lines, pace, sheet.lines)];
}

/** The tables of each sheet. A text is one sheet. */
export async function sheetsOf(source: Source, pace: Pace): Promise<{ name: string; tables: Table[] }[]> {
  if (source.kind === "text") return [{ name: "", tables: await tablesOfText(source.text, pace) }];
  let length = 0;
  for (const { rows } of source.sheets) {
    for (const cells of withinLimit(rows)) for (const cell of cells) length += cell.length;
  }
  if (length > maxListBytes) throw new ImportProblem("too-large");
  const { isExact } = source;
  const sheets = [];
  for (const sheet of source.sheets) {
    const known = sheet.columns ?? (isExact ? [] : undefined);
    const read = (cells: string[]): string[] => (isExact ? cells : cells.map(tidy));
    const tables = known
      ? [{ rows: await rowsOf(sheet, read, pace), known, headerLine: sheet.headerLine, isExact }]
      : await tablesOfSheet(sheet, pace);
    sheets.push({ name: sheet.name ?? "", tables });
  }
  return sheets;
}
