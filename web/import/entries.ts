// Takes the words out of a table whose rows and columns are labelled.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { headingText } from "./outline.ts";
import type { Column } from "./rules/columns.ts";
import { bareForm, type Form, formRules, formSwitches } from "./rules/forms.ts";
import { marker } from "./split/separators.ts";
import { entryRows, filled, isSingle, type Row, sampleOf, type Table } from "./table.ts";
import { emoji, hasLetter, longestWorthReading, split, tidy, unquoted, withinLimit, wordCount } from "./text.ts";
import type { OptionName, Options, Role } from "./types.ts";

export interface Found {
  row: Row;
  word: string;
  clue: string;
  sentence: string;
  group: string;
}

/** A bracket stays with the word before it, and an emoji with the word on the side where the line has its first. */
const space = "(?<!\\s)\\s+(?![\\s(]|[^()]{0,60}\\))";
const startsWithEmoji = new RegExp(`^${emoji}`, "u");
const spaceAfterWord = new RegExp(`(?<!${emoji})${space}`, "u");
const spaceBeforeWord = new RegExp(`${space}(?!${emoji})`, "u");

/** Longer than "salle de bains" or "il était une fois". */
const shortestSpacedRun = 5;

/** Spaces separate words where some line has a run of them, or where a new list is a single line. */
export function spacesSeparate(table: Table, isAdding: boolean): boolean {
  const rows = sampleOf(entryRows(table));
  const [text = ""] = rows[0]?.cells ?? [];
  const areBare = rows.every(({ cells, items, isMarked }) => cells.length === 1 && !items && !isMarked);
  if (!table.isTyped || !areBare || text[0] === '"') return false;
  const isOneLine =
    rows.length === 1 && ((table.rows.length === 1 && !isAdding) || wordCount(text) >= shortestSpacedRun);
  return isOneLine || rows.some(({ cells }) => /\S\s\s+\S/.test(cells[0] ?? ""));
}

/** `offer` is told of each option that would make a difference. */
export async function wordsOf(
  table: Table,
  columns: Column[],
  options: Partial<Options>,
  offer: (option: OptionName) => void,
  pace: Pace,
): Promise<Found[]> {
  const cellOf = ({ cells }: Row, role: Role): string =>
    cells[columns.find((column) => column.role === role)?.index ?? -1] ?? "";
  const allAreWords = options.allAreWords ?? table.holdsRuns;
  const found: Found[] = [];
  let heading = "";
  // A spreadsheet gives a merged cell's value in its first row only.
  let lastGroup = "";

  const add = (row: Row, written: string, clue: string, sentence: string, group: string): void => {
    const text = table.isTyped ? unquoted(written.trim()) : written;
    const between = startsWithEmoji.test(text) ? spaceAfterWord : spaceBeforeWord;
    const canSplit = !clue && !table.known && /\s/.test(text) && between.test(text);
    if (canSplit) offer("splitAtSpaces");
    for (const word of filled(canSplit && options.splitAtSpaces ? split(text, between) : [text])) {
      withinLimit(found).push({ row, word, clue, sentence, group });
    }
  };

  const visit = (row: Row): void => {
    if (row.label === "group") [heading, lastGroup] = [headingText(row), ""];
    if (row.label !== "entry") return;
    const count = found.length;
    if (row.items || !isSingle(row)) offer("allAreWords");
    if (allAreWords && row.items) {
      for (const item of row.items) add(row, item, "", "", row.runLabel ?? heading);
    } else if (table.isTyped ? options.allAreWords && !table.holdsRuns : allAreWords) {
      for (const { index, header, role, rule } of columnsFor(row)) {
        const cell = (row.cells[index] ?? "").replace(marker, "");
        if (hasLetter(cell) && !(rule === "chosen" && role === "unused")) add(row, cell, "", "", header || heading);
      }
    } else {
      lastGroup = cellOf(row, "group") || lastGroup;
      const word = cellOf(row, "word");
      if (word) add(row, word, cellOf(row, "clue"), cellOf(row, "sentence"), lastGroup || heading);
      else if (row.rule === "kept") add(row, filled(row.cells)[0] ?? "", "", "", lastGroup || heading);
    }
    if (found.length === count) Object.assign(row, { label: "note", rule: "no-word", isUnsure: false });
  };
  // One row may hold a whole list, and so run past the last column.
  const columnsFor = ({ cells }: Row): Pick<Column, "index" | "header" | "role" | "rule">[] =>
    cells.map((_, index) => columns.find((column) => column.index === index) ?? { index, header: "" });

  await forEachInSlices(table.rows, visit, pace);
  return found;
}

/** Returns a function that gives the entries which a word stands for, as a dictionary would write it. */
export function formReader(
  options: Options,
  language: string,
  offer: (option: OptionName) => void,
): (found: Found) => Form[] {
  const rules = formRules(language);
  return ({ word, clue }) => {
    if (word.length > longestWorthReading) return [[word, clue]];
    let forms = [bareForm(tidy(word), clue)];
    for (const name of formSwitches) {
      forms = forms.flatMap((form) => {
        const changed = rules[name](...form);
        if (changed) offer(name);
        return (options[name] && changed) || [form];
      });
    }
    return forms;
  };
}
