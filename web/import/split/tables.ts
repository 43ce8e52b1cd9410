// Brings any source to tables, going by its content alone.
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import type { Pace } from "../../platform/slices.ts";
import { ImportProblem, type Sheet, type Source } from "../source.ts";
import { filled, most, sampleOf, type Table } from "../table.ts";
import { isTooLarge, split, startOf, withinLimit } from "../text.ts";
import { knownTable, tablesOfCells } from "./cells.ts";
import { delimiterOf, splitDelimited } from "./delimited.ts";
import { tableOfLines } from "./lines.ts";
import { colon, cut, dash } from "./separators.ts";

/** Room for a full sample of rows. */
const sampleLength = 20_000;

/** A reply's quote marks, and Markdown's code fences, rules and the stars round bold text. */
const quoteMarks = /^ {0,3}>[> ]*/gm;
const markdown = /^(?:```\w*|[-|:= _]{3,200})$|(?<!\S)\*\*([^*\n]+)\*\*/gm;

/** The first line with which a CSV file can tell Excel its separator. */
const separatorHint = /^"?sep=([^\n"])[",;\t]*(?=\n|$)/i;

async function tablesOfText(written: string, pace: Pace): Promise<Table[]> {
  if (isTooLarge(written)) throw new ImportProblem("too-large");
  const text = written
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replaceAll("\uFEFF", "")
    .replace(quoteMarks, "")
    .replace(markdown, "$1");
  const [hint = "", declared] = separatorHint.exec(startOf(text)) ?? [];
  const delimiter = declared ?? delimiterOf(text.slice(0, sampleLength));
  if (!delimiter) return [await tableOfLines(split(text, "\n"), pace)];
  const sheet = await splitDelimited(text.slice(hint.length), delimiter, pace);
  return tablesOfCells(sheet, pace, delimiter === "\t" ? undefined : delimiter);
}

async function tablesOfSheet(sheet: Sheet, isExact: boolean, pace: Pace): Promise<Table[]> {
  if (isExact || sheet.columns) return [await knownTable(sheet, isExact, pace)];
  // One column of "word – clue" is a typed list that happens to be in a spreadsheet.
  const sample = sampleOf(sheet.rows.filter((cells) => cells.some(Boolean))).map(filled);
  const isTyped = sample.every(({ length }) => length === 1) && most(sample, ([cell = ""]) => cut(cell, dash, colon));
  if (!isTyped) return tablesOfCells(sheet, pace);
  return [
    await tableOfLines(
      sheet.rows.map((cells) => filled(cells).join("\t")),
      pace,
    ),
  ];
}

/** The tables of each sheet. A text is one sheet. */
export async function sheetsOf(source: Source, pace: Pace): Promise<{ name: string; tables: Table[] }[]> {
  if (source.kind === "text") return [{ name: "", tables: await tablesOfText(source.text, pace) }];
  let length = 0;
  for (const { rows } of source.sheets) {
    for (const cells of withinLimit(rows)) for (const cell of cells) length += cell.length;
  }
  if (length > maxListBytes) throw new ImportProblem("too-large");
  const sheets = [];
  for (const sheet of source.sheets) {
    sheets.push({ name: sheet.name ?? "", tables: await tablesOfSheet(sheet, Boolean(source.isExact), pace) });
  }
  return sheets;
}
