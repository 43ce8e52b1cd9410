// The rules that give each column its role, in order. A column takes the role of the first rule that gives one, and
// no role but "unused" is given twice.
import type { KnownColumn } from "../source.ts";
import { entryRows, filled, most, type Row, sampleOf, type Table } from "../table.ts";
import { folded, hasLetter, isPhrase, phoneticSign, wordCount } from "../text.ts";
import type { Changes, ReadColumn, Role } from "../types.ts";
import { maxColumns } from "./header.ts";
import { grammarTerm, isNumberedTitle, languageNamed, roleNamed } from "./vocabulary.ts";

export interface Column extends Omit<ReadColumn, "role" | "rule"> {
  index: number;
  chosen?: Role;
  language?: string;
  known?: KnownColumn;
  /** Its cell in each row of a sample, and those of them that hold anything. */
  cells: string[];
  values: string[];
  /** It has two different values in the whole table, not counting what may be a heading in its first cell. */
  varies: boolean;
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

const kindsIn = ({ values }: Column): number => new Set(values).size;

/** Pinyin's tones, or kana alone. */
const readingOfHan = /^[ぁ-ヿ]+$|[āēīōūǎěǐǒǔàèìòùáéíóú]/;

/** Each value lasts two rows or more on average, whether it is written again or left blank below. */
function comesInRuns({ cells, values }: Column): boolean {
  const runs = values.filter((value, place) => value !== values[place - 1]).length;
  return Boolean(cells[0]) && cells.length > 2 && 2 * runs <= cells.length;
}

const columnRules: ColumnRule[] = [
  // The teacher's choice comes first: the menu at a column's head.
  { name: "chosen", roleOf: ({ chosen }) => chosen },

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
    roleOf({ values, index }, columns) {
      const numbers = values.map((value) => Number(/^(\d+)[a-z]?[.)]?$/.exec(value)?.[1]));
      const counts = numbers.every((number, place) => [0, 1].includes(number - (numbers[place - 1] ?? number)));
      // As the second of two columns they are clues.
      return counts && columns.length > (index === columns[0]?.index ? 1 : 2) && "unused";
    },
  },

  // Lines for a pupil to write on are not used: "______".
  { name: "blanks", roleOf: ({ values }) => values.every((value) => /^[_.… ]+$/.test(value)) && "unused" },

  // Pronunciations are not used: /ˈɒtə/. Square brackets may hold a clue, so they need a phonetic sign somewhere.
  {
    name: "phonetics",
    roleOf(column, columns) {
      const hasSigns = column.values.some((value) => phoneticSign.test(value));
      const isPhonetic = (value: string): boolean =>
        /^\/.*\/$|^\[?[^/[]*[ˈˌː]/.test(value) || (hasSigns && /^\[.*\]$/.test(value));
      return rivalsOf(column, columns).length > 0 && most(column.values, isPhonetic) && "unused";
    },
  },

  // Kana or pinyin between Chinese characters and their meanings are not used: "犬, いぬ, dog".
  {
    name: "readings",
    roleOf(column, columns) {
      const [first, second] = rivalsOf(column, columns);
      const followsHan =
        first && first.index < column.index && most(first.values, (value) => /\p{sc=Han}/u.test(value));
      return followsHan && second && most(column.values, (value) => readingOfHan.test(value)) && "unused";
    },
  },

  // Genders, articles and parts of speech are not used: m, f, m. As the only clue, a part of speech is kept.
  {
    name: "grammar",
    roleOf(column, columns) {
      const rivals = rivalsOf(column, columns).length;
      const isGrammar = column.values.every((value) => grammarTerm.test(folded(value)));
      // "der" is the longest article, and "noun" the shortest part of speech.
      const areShortRepeats =
        kindsIn(column) < column.values.length && column.values.every(({ length }) => length <= 3);
      return isGrammar && (rivals > 1 || (rivals > 0 && areShortRepeats)) && "unused";
    },
  },

  // A column whose values repeat names groups: River, Farm, River, Farm. After the word, it must not be its only clue.
  {
    name: "repeats",
    roleOf(column, columns) {
      const rivals = rivalsOf(column, columns);
      const comesFirst = rivals.length > 0 && rivals.every(({ index }) => index > column.index);
      if (column.language || !(comesFirst || rivals.length > 1)) return false;
      if (most(column.values, isNumberedTitle)) return "group";
      const [kinds, { length }] = [kindsIn(column), column.values];
      // After the word, a few notes with blanks between them would look like runs.
      const isSorted = comesInRuns(column) && (comesFirst || kinds < length);
      const isShuffled = rivals.length > 1 && 2 * kinds <= length;
      // One value all the way down, such as "checked", tells no rows apart.
      return (isSorted || isShuffled) && (column.varies ? "group" : "unused");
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

  // Long phrases beside short words are their clues, even when they come first: "It shines at night, moon".
  {
    name: "definitions",
    roleOf(column, columns) {
      const [next] = rivalsOf(column, columns);
      if (!next || next.role || next.index < column.index) return false;
      // "salle de bains" is a phrase too, so one of them must be longer.
      const areLong = most(column.values, isPhrase) && column.values.some((value) => wordCount(value) > 3);
      return areLong && !next.values.some(isPhrase) && !comesInRuns(next) && "clue";
    },
  },

  // The first column of words is the word: "1, cat, chat".
  { name: "first", roleOf: (column, columns) => isBestLeft(column, columns) && "word" },

  // Phrases that hold their row's word are its sentence, since as a clue they would give it away: "The cat sat down."
  {
    name: "holds-word",
    roleOf({ cells }, columns) {
      const words = columns.find(({ role }) => role === "word")?.cells ?? [];
      const holds = (cell: string, word = ""): boolean =>
        word.length > 1 && isPhrase(cell) && /[.!?]$/.test(cell) && folded(cell).includes(folded(word));
      const verdicts = cells.flatMap((cell, row) => (cell ? holds(cell, words[row]) : []));
      return most(verdicts, Boolean) && "sentence";
    },
  },

  // The next column of words is the clue, and failing that any column: "seven, 7".
  { name: "next", roleOf: (column, columns) => isBestLeft(column, columns) && "clue" },

  // Any other column is not used: the third of "cat, chat, gato".
  { name: "rest", roleOf: () => "unused" },
];

/** Only their order or their length tells them apart, as in "chien, dog". Someone who types a list puts the word first. */
function couldBeSwapped(word: Column, clue: Column, { isTyped }: Table): boolean {
  if (clue.rule === "definitions") return true;
  const isByOrder = ["first", "language"].includes(word.rule ?? "") && ["next", "language"].includes(clue.rule ?? "");
  return isByOrder && !isTyped && holdsWords(clue) && (!most(clue.values, isPhrase) || most(word.values, isPhrase));
}

/** The columns that hold anything, each with its role. Their ids start with the table's. */
export function labelColumns(table: Table, tableId: string, allAreWords: boolean, roles: Changes["roles"]) {
  const rows = entryRows(table).filter(({ runLabel }) => !(runLabel && allAreWords));
  const headers = table.rows.find(({ label }) => label === "header")?.cells ?? [];
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const columns: Column[] = [];
  for (let index = 0; index < Math.min(width, maxColumns); index++) {
    const cellOf = (row?: Row): string => row?.cells[index] ?? "";
    const example = cellOf(rows.find(cellOf));
    if (!example) continue;
    const [id, known, cells] = [`${tableId}.${index}`, table.known?.[index], sampleOf(rows).map(cellOf)];
    const header = known?.header ?? headers[index] ?? "";
    const language = known?.language ?? languageNamed(header);
    const values = cells.some(Boolean) ? filled(cells) : [example];
    const usual = cells[1] || example;
    const varies = rows.some((row, place) => place > 0 && cellOf(row) && cellOf(row) !== usual);
    columns.push({ id, index, header, example, language, known, chosen: roles?.[id], cells, values, varies });
  }
  for (const { name, roleOf } of columnRules) {
    for (const column of columns) {
      const role = !column.role && roleOf(column, columns);
      if (role && (role === "unused" || !columns.some((other) => other.role === role)))
        Object.assign(column, { role, rule: name });
    }
  }
  const [word, clue] = ["word", "clue"].map((role) => columns.find((column) => column.role === role));
  if (word && clue) word.isUnsure = couldBeSwapped(word, clue, table);
  return columns as (Column & ReadColumn)[];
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
