// Reads a list that this page exported, as it was written or as a spreadsheet has saved or copied it since.
import * as v from "valibot";
import { listHeaders, withoutFormulaGuard } from "../../model/lists/csv.ts";
import { languageSchema } from "../../model/lists/list.ts";
import type { Pace } from "../../platform/slices.ts";
import type { KnownColumn, Source } from "../source.ts";
import { type Dialect, visitRows } from "./rows.ts";

/** Anyone might head two columns Word and Clue, but only release 1 put quotes around them. */
const release1Header = /^"Word"([,;])"Clue"(?:[\r\n]|$)/;
/** A spreadsheet may drop the quotes and change the separator, and a teacher may add columns. */
const header = new RegExp(
  `^"?${listHeaders[0]}"?([,;\\t])"?${listHeaders.slice(1).join('"?\\1"?')}"?(?:\\1|[\\r\\n]|$)`,
);

const delimiterOf = (text: string): string | undefined => (header.exec(text) ?? release1Header.exec(text))?.[1];

export const isExportedList = (text: string): boolean => delimiterOf(text) !== undefined;

const roles = ["word", "clue", "sentence"] as const;

export async function readExportedList(text: string, pace: Pace): Promise<Source> {
  const dialect = { delimiter: delimiterOf(text), newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n" } as Dialect;
  const rows: string[][] = [];
  const lines: number[] = [];
  let columns: KnownColumn[] | undefined;
  let facts: string[] = [];
  const addRow = (written: string[], line: number): void => {
    const cells = written.map(withoutFormulaGuard);
    const ownFacts = cells.splice(roles.length, listHeaders.length - roles.length);
    if (!columns) {
      columns = cells.map((header, place) => ({ header, role: roles[place] }));
      return;
    }
    // Sorting the sheet moves the title, language and letters to some other row.
    if (!facts.some(Boolean)) facts = ownFacts;
    rows.push(cells);
    lines.push(line);
  };
  await visitRows(text, dialect, addRow, pace);

  const [title, language, letters] = facts;
  return {
    kind: "sheets",
    sheets: [{ rows, lines, columns }],
    isExact: true,
    title: title || undefined,
    language: v.is(languageSchema, language) ? language : undefined,
    letters: letters?.match(/\S+/g) ?? undefined,
  };
}
