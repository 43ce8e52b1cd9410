// Writes CSV that a spreadsheet opens correctly, and knows a list that it wrote when that comes back.
import Papa from "papaparse";
import type { Entry } from "./list.ts";

/** Apostrophes that are already there get one more, so that taking one away always restores the cell. */
const formula = /^['\s]*[=+\-@＝＋－＠\t\r]/;

/** Spreadsheets do not quote these two, so this first line means that every cell is to be taken as it stands. */
export const exportedHeader = /^"Word"([,;])"Clue"(\r?\n|$)/;

export const withoutFormulaGuard = (cell: string): string =>
  cell[0] === "'" && formula.test(cell) ? cell.slice(1) : cell;

/** Excel splits at semicolons wherever the comma is the decimal mark, and in Switzerland. */
function separator(): string {
  const { language } = navigator;
  return /,|-CH/.test(`${(0.5).toLocaleString(language)}${language}`) ? ";" : ",";
}

export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${Papa.unparse([...rows], { delimiter: separator(), quotes: true, escapeFormulae: formula })}\r\n`;
}

export function listToCsv(entries: readonly Entry[]): string {
  return toCsv([["Word", "Clue"], ...entries.map(({ word, clue }) => [word, clue])]);
}
