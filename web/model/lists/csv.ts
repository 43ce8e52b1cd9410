// Writes CSV that a spreadsheet opens correctly, and runs nothing from.
import Papa from "papaparse";
import type { ListContent } from "./list.ts";

/** Apostrophes that are already there get one more, so that taking one away always restores the cell. */
const formula = /^['\s]*[=+\-@＝＋－＠\t\r]/;

/** In English whatever the interface, since they mark a file as an exported list. */
export const listHeaders = ["Word", "Clue", "Sentence", "Title", "Language", "Letters"] as const;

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

/** The title, language and letters are cells of the first entry's row, so the file is one plain table. */
export function listToCsv({ title, language, letters = [], entries }: ListContent): string {
  const rows = entries.map(({ word, clue, sentence = "" }, place) =>
    [word, clue, sentence].concat(place === 0 ? [title, language, letters.join(" ")] : ["", "", ""]),
  );
  return toCsv([listHeaders, ...rows]);
}
