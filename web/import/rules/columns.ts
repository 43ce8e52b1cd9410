// The rules that give each column its role, in order. A column takes the role of the first rule that gives one, and
// no role but "unused" is given twice.
import type { KnownColumn, Role } from "../source.ts";
import { entryRows, filled, most, sampleOf, type Table } from "../table.ts";
import { folded, hasLetter, isPhrase, phoneticSign } from "../text.ts";
import { maxColumns } from "./header.ts";
import { grammarTerm, isNumberedTitle, languageNamed, roleNamed } from "./vocabulary.ts";

export interface Column {
  index: number;
  header: string;
  example: string;
  language?: string;
  known?: KnownColumn;
  /** Its cell in each row of a sample, and those of them that hold anything. */
  cells: string[];
  values: string[];
  role?: Role;
  rule?: string;
}

interface ColumnRule {
  name: string;
  roleOf(column: Column, columns: Column[]): Role | false | undefined;
}

const holdsWords = ({ values }: Column): boolean => most(values, hasLetter);

/** The other columns that are, or may yet be, the word or its clue. */
const rivalsOf = (column: Column, columns: Column[]): Column[] =>
  columns.filter((other) => other !== column && holdsWords(other) && [undefined, "word", "clue"].includes(other.role));

const isBestLeft = (column: Column, columns: Column[]): boolean =>
  holdsWords(column) || !columns.some((other) => !other.role && holdsWords(other));

/** Each value lasts two rows or more on average, whether it is written again or left blank below. */
function comesInRuns({ cells, values }: Column): boolean {
  const runs = values.filter((value, place) => value !== values[place - 1]).length;
  return Boolean(cells[0]) && cells.length > 2 && 2 * runs <= cells.length;
}

const columnRules: ColumnRule[] = [
  // A format that knows its columns is believed: Anki's deck column.
  { name: "format", roleOf: ({ known }) => known?.role },

  // A header names its column's role: "Gender". A "Term" whose values repeat is a school term.
  {
    name: "header",
    roleOf(column, columns) {
      const role = roleNamed(column.header);
      if (role === "word") return holdsWords(column) && !comesInRuns(column) && role;
      return rivalsOf(column, columns).length > 0 && role;
    },
  },

  // Numbers that count up are not used: 1, 2, 3.
  {
    name: "numbering",
    roleOf: ({ values }, columns) =>
      columns.length > 1 &&
      values.every((value) => /^\d+[a-z]?[.)]?$/.test(value)) &&
      values.every(
        (value, place) =>
          place === 0 || [0, 1].includes(Number.parseInt(value, 10) - Number.parseInt(values[place - 1] ?? "", 10)),
      ) &&
      (values === columns[0]?.values || columns.length > 2) &&
      "unused",
  },

  // Pronunciations are not used: /ˈɒtə/, or kana between kanji and their meanings.
  {
    name: "phonetics",
    roleOf(column, columns) {
      const [first, ...others] = rivalsOf(column, columns);
      if (!first || first.index > column.index) return false;
      const isPhonetic = (value: string): boolean =>
        /^\/.*\/$/.test(value) ||
        /[ˈˌː]/.test(value) ||
        (/^\[.*\]$/.test(value) && column.values.some((other) => phoneticSign.test(other)));
      const spellsOut = others.length > 0 && most(first.values, (value) => /\p{sc=Han}/u.test(value));
      return (
        most(
          column.values,
          (value) => isPhonetic(value) || (spellsOut && /^[ぁ-ヿ]+$|[āēīōūǎěǐǒǔàèìòùáéíóú]/.test(value)),
        ) && "unused"
      );
    },
  },

  // Genders, articles and parts of speech are not used: m, f, m. As the only clue, a part of speech is kept.
  {
    name: "grammar",
    roleOf(column, columns) {
      const rivals = rivalsOf(column, columns).length;
      const isGrammar = column.values.every((value) => grammarTerm.test(folded(value)));
      const areShortRepeats =
        new Set(column.values).size < column.values.length && column.values.every(({ length }) => length <= 3);
      return isGrammar && (rivals > 1 || (rivals > 0 && areShortRepeats)) && "unused";
    },
  },

  // A column whose values come in runs names groups: River, River, Farm, Farm. After the word, it must not be its only clue.
  {
    name: "runs",
    roleOf(column, columns) {
      const rivals = rivalsOf(column, columns);
      const comesFirst = rivals.length > 0 && rivals.every(({ index }) => index > column.index);
      const repeats = comesInRuns(column) && (comesFirst || new Set(column.values).size < column.values.length);
      const startsRuns = comesFirst && rivals.length > 1 && new Set(column.values).size <= column.cells.length / 2;
      return (
        (repeats || startsRuns || most(column.values, isNumberedTitle)) &&
        (comesFirst || rivals.length > 1) &&
        !column.language &&
        "group"
      );
    },
  },

  // The first column under a language's name is the word, and the next is the clue: "French", "English".
  {
    name: "language",
    roleOf(column, columns) {
      if (!column.language || column.known) return false;
      if (columns.some(({ role }) => role === "word")) return "clue";
      return rivalsOf(column, columns).every(({ index, role }) => role || index > column.index) && "word";
    },
  },

  // The first column of words is the word: "1, cat, chat".
  { name: "first", roleOf: (column, columns) => isBestLeft(column, columns) && "word" },

  // Phrases that hold their row's word are its sentence, since as a clue they would give it away: "The cat sat down."
  {
    name: "holds-word",
    roleOf({ cells }, columns) {
      const words = columns.find(({ role }) => role === "word")?.cells ?? [];
      const pairs = cells.map((cell, row) => [cell, words[row] ?? ""] as const).filter(([cell]) => cell);
      return (
        most(
          pairs,
          ([cell, word]) =>
            word.length > 1 && isPhrase(cell) && /[.!?]$/.test(cell) && folded(cell).includes(folded(word)),
        ) && "sentence"
      );
    },
  },

  // The next column of words is the clue, and failing that any column: "seven, 7".
  { name: "next", roleOf: (column, columns) => isBestLeft(column, columns) && "clue" },

  { name: "rest", roleOf: () => "unused" },
];

/** Those that hold anything, each with its role. */
export function columnsOf(table: Table, allAreWords = table.holdsRuns): Column[] {
  const rows = entryRows(table).filter(({ runLabel }) => !(runLabel && allAreWords));
  const examples: string[] = [];
  for (const { cells } of rows) {
    for (let index = 0; index < Math.min(cells.length, maxColumns); index++) examples[index] ||= cells[index] ?? "";
  }
  const headers = table.rows.find(({ label }) => label === "header")?.cells ?? [];
  const columns = examples.flatMap((example, index): Column[] => {
    const known = table.known?.[index];
    const header = known?.header ?? headers[index] ?? "";
    const cells = sampleOf(rows).map((row) => row.cells[index] ?? "");
    const values = cells.some(Boolean) ? filled(cells) : [example];
    return example
      ? [{ index, header, example, known, language: known?.language ?? languageNamed(header), cells, values }]
      : [];
  });
  for (const { name, roleOf } of columnRules) {
    for (const column of columns) {
      const role = !column.role && roleOf(column, columns);
      if (role && (role === "unused" || !columns.some((other) => other.role === role)))
        Object.assign(column, { role, rule: name });
    }
  }
  return columns;
}

/** That of the word column's header. Kanji alone could be Chinese, but kana beside them settle it. */
export function languageOf(columns: Column[]): string | undefined {
  const word = columns.find(({ role }) => role === "word");
  const hasKana = columns.some(
    ({ role, values }) => role === "unused" && most(values, (value) => /[ぁ-ヿ]/.test(value)),
  );
  return (
    word?.language ??
    (word && hasKana && most(word.values, (value) => /[ぁ-ヿ\p{sc=Han}]/u.test(value)) ? "ja" : undefined)
  );
}

/** A column that loses its role to the teacher's choice gets the chosen column's old one, so one press swaps two. */
export function chooseRoles(columns: Column[], chosenFor: (column: Column) => Role | undefined): void {
  for (const column of columns) {
    const role = chosenFor(column);
    if (!role) continue;
    const holder = role !== "unused" && columns.find((other) => other !== column && other.role === role);
    if (holder) holder.role = holder.rule === "chosen" ? "unused" : column.role;
    Object.assign(column, { role, rule: "chosen" });
  }
  const spare = columns.find((column) => column.rule !== "chosen" && holdsWords(column));
  if (spare && !columns.some(({ role }) => role === "word")) Object.assign(spare, { role: "word", rule: "first" });
}
