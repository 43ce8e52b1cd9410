// The table as a spreadsheet: a row for each pupil, and under them each word's figures.
import { t } from "../../languages/tools-text.ts";
import type { ClassTable } from "../../model/class/sheets.ts";
import { toCsv } from "../../model/lists/csv.ts";
import { isoDate } from "../../platform/download.ts";
import { marksIn, signsOf } from "./marks.ts";
import { percentOf, type Row } from "./wording.ts";

export function tableToCsv({ words }: ClassTable, rows: readonly Row[], missing: readonly string[]): string {
  const line = ({ label, pupil: { counted, right, tries } }: Row) => [
    ...[label, right, counted.wordCount, counted.attempt, isoDate(new Date(counted.finishedAt))],
    ...words.map((_, column) => {
      const tried = tries[column];
      // The sign comes first, so that a spreadsheet never takes an answer for a number or a date.
      return tried ? `${tried.isRight ? "✓" : "✗"}${signsOf(tried, counted)} ${tried.typed}`.trim() : "";
    }),
  ];
  const under = (label: string, cells: string[]): string[] => [label, "", "", "", "", ...cells];
  const blanks = words.map(() => "");
  return toCsv([
    [t("classPupil"), t("right"), t("words"), t("classAttempt"), t("date"), ...words.map(({ text }) => text)],
    ...rows.map(line),
    ...missing.map((name) => under(name, blanks)),
    under(t("classSuccessRate"), words.map(percentOf)),
    under(
      t("classMisspellings"),
      words.map(({ misspellings }) => misspellings.map(({ typed, count }) => `${typed} ×${count}`).join(", ")),
    ),
    ...marksIn(rows.map(({ pupil }) => pupil.counted)).map(({ sign, meaning }) =>
      under(`${sign} ${t(meaning)}`, blanks),
    ),
  ]);
}
