// The text of a workbook's cell, near enough to what the spreadsheet shows.
import { childrenOf, childText, type XmlElement } from "./xml.ts";

export type NumberKind = "number" | "percent" | "date" | "time";

/** What the cells of every sheet refer to. */
export interface Workbook {
  strings: string[];
  /** One for each cell style. */
  numberKinds: NumberKind[];
  /** Old Macs count days from 1904, and everything else from 1900. */
  countsFrom1904: boolean;
}

/** `code` is a format such as `dd/mm/yy`. Those that ECMA-376 numbers in 18.8.30 come with an id alone. */
export function numberKindOf(id: number, code?: string): NumberKind {
  if (code === undefined) {
    const isIn = (first: number, last: number): boolean => id >= first && id <= last;
    if (isIn(9, 10)) return "percent";
    if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47)) return "time";
    return isIn(14, 22) || isIn(27, 36) || isIn(50, 58) ? "date" : "number";
  }
  // Quoted and escaped text, colours and currencies hold letters that are not fields. Excel allows 255 characters.
  const fields = code.slice(0, 255).replace(/"[^"]*"|\\.|\[[^\]]*\]/g, "");
  if (/[dy]|mmm/i.test(fields)) return "date";
  if (/[hs]/i.test(fields)) return "time";
  return fields.includes("%") ? "percent" : "number";
}

/** Joins a string's runs of formatting. Its `rPh` children, the readings of Japanese, are left out. */
export const textOfRuns = (string: XmlElement | undefined): string =>
  childrenOf(string, "t", "r")
    .map((run) => (run.name === "t" ? run.text : childText(run, "t")))
    .join("")
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2. */
const rounded = (value: number): string => String(Number(value.toPrecision(15)));

function textOfNumber(value: number, kind: NumberKind, countsFrom1904: boolean): string {
  if (kind === "percent") return `${rounded(100 * value)}%`;
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const moment = new Date(dayZero + Math.round(value * 86_400) * 1000);
  if (kind === "number" || Number.isNaN(moment.getTime())) return rounded(value);
  // The ISO forms mean the same in every country.
  const [day = "", time = ""] = moment.toISOString().split("T");
  return kind === "date" ? day : time.slice(0, 5);
}

/** A formula's cell holds its last result, so it is read like any other. */
export function textOfCell(cell: XmlElement, { strings, numberKinds, countsFrom1904 }: Workbook): string {
  const { t: type = "n", s: style = 0 } = cell.attributes;
  if (type === "inlineStr") return textOfRuns(childrenOf(cell, "is")[0]);
  const value = childText(cell, "v");
  if (!value || type === "e") return ""; // An error, such as #N/A, is no word.
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return String(value === "1");
  if (type !== "n") return value;
  return textOfNumber(Number(value), numberKinds[Number(style)] ?? "number", countsFrom1904);
}
