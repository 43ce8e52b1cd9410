// What a rule for rows is, and how a list of them is applied.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { openRows, type Row, type Table } from "../table.ts";
import type { Label } from "../types.ts";

export interface RowRule {
  name: string;
  /** What it leaves out may well be an entry, so the preview marks it. */
  isGuess?: boolean;
  /** Looks over the rows that no earlier rule labelled, and returns the test that each is then put to, in order. */
  prepare(rows: Row[], table: Table): (row: Row, place: number) => Label | false | undefined;
}

export async function applyRules(rules: RowRule[], table: Table, pace: Pace): Promise<void> {
  for (const { name, isGuess = false, prepare } of rules) {
    const rows = openRows(table);
    const labelOf = prepare(rows, table);
    await forEachInSlices(
      rows,
      (row, place) => {
        const label = labelOf(row, place);
        if (label) Object.assign(row, { label, rule: name, isUnsure: isGuess });
      },
      pace,
    );
  }
}
