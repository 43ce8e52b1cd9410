// Takes the entries out of tables whose rows and columns are labelled.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { idMaker } from "./changes.ts";
import { groupSpeller, headingText } from "./outline.ts";
import type { Column } from "./rules/columns.ts";
import { formReader } from "./rules/forms.ts";
import { marker } from "./split/separators.ts";
import { entryRows, filled, firstCell, isSingle, type Row, sampleOf, type Table } from "./table.ts";
import { emoji, hasLetter, split, unquoted, withinLimit, wordCount } from "./text.ts";
import type { OptionName, Options, ReadEntry, Role } from "./types.ts";

interface LabelledTable extends Table {
  columns: Column[];
  /** Its sheet's name, where there are several. */
  group: string;
  allAreWords: boolean;
}

/** Brackets and slashes stay with their word, and an emoji with the word on the side where the line has its first. */
const space = "(?<![\\s/])\\s+(?![\\s(/]|[^()]{0,60}\\))";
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

type Fields = Partial<Record<Role, string>>;

/** A row is a run of words, or has a word in every cell, or has a word and whatever else its columns hold. */
function fieldsOf(row: Row, { columns, allAreWords, isTyped, holdsRuns }: LabelledTable): Fields[] {
  if (allAreWords && row.items) return row.items.map((word) => ({ word, group: row.runLabel }));
  // Among typed runs, a line such as "cat - chat" is still a word with its clue.
  if (allAreWords && !(isTyped && holdsRuns)) {
    return row.cells.flatMap((cell, place) => {
      const { header, role, rule } = columns.find(({ index }) => index === place) ?? {};
      const isTurnedOff = rule === "chosen" && role === "unused";
      return hasLetter(cell) && !isTurnedOff ? { word: cell.replace(marker, ""), group: header } : [];
    });
  }
  const fields: Fields = Object.fromEntries(columns.map(({ role, index }) => [role, row.cells[index]]));
  return [!fields.word && row.rule === "kept" ? { word: firstCell(row) } : fields];
}

/** Adds to `offered` each option that would make a difference. A row that gives no entry becomes a note. */
export async function entriesOf(
  tables: LabelledTable[],
  options: Options,
  offered: Set<OptionName>,
  language: string,
  pace: Pace,
): Promise<ReadEntry[]> {
  const entries: ReadEntry[] = [];
  const [idOf, spelt, formsOf] = [idMaker("word"), groupSpeller(), formReader(options, offered, language)];

  function wordsIn({ word = "", clue }: Fields, { isTyped, known }: Table): string[] {
    const text = isTyped ? unquoted(word.trim()) : word;
    const between = startsWithEmoji.test(text) ? spaceAfterWord : spaceBeforeWord;
    const canSplit = !clue && !known && /\s/.test(text) && between.test(text);
    if (canSplit) offered.add("splitAtSpaces");
    return filled(canSplit && options.splitAtSpaces ? split(text, between) : [text]);
  }

  for (const table of tables) {
    // Words are gathered first, since one row may hold a whole list and so is too much for one slice.
    const words: [Row, string, Fields][] = [];
    let heading = "";
    const gather = (row: Row): void => {
      if (row.label === "group") heading = headingText(row);
      if (row.label !== "entry") return;
      if (row.items || !isSingle(row)) offered.add("allAreWords");
      const count = words.length;
      for (const fields of fieldsOf(row, table)) {
        // A spreadsheet gives a merged cell's value in its first row only.
        if (fields.group && !table.allAreWords) heading = fields.group;
        fields.group ||= heading;
        for (const word of wordsIn(fields, table)) withinLimit(words).push([row, word, fields]);
      }
      if (words.length === count) Object.assign(row, { label: "note", rule: "no-word", isUnsure: false });
    };
    const add = ([{ id: rowId = "", line, isUnsure = false }, written, fields]: (typeof words)[number]): void => {
      const { sentence, clue: writtenClue = "" } = fields;
      const group = spelt(filled([table.group, fields.group ?? ""]).join(": "));
      for (const [word, clue] of table.isExact ? [[written, writtenClue] as const] : formsOf(written, writtenClue)) {
        const entry = {
          id: idOf(word),
          rowId,
          line,
          isUnsure,
          word,
          clue,
          ...(table.language && { language: table.language }),
        };
        withinLimit(entries).push(Object.assign(entry, sentence && { sentence }, group && { group }));
      }
    };
    await forEachInSlices(table.rows, gather, pace);
    await forEachInSlices(words, add, pace);
  }
  return entries;
}
