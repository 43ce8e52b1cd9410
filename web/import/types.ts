// What readList takes and gives.
import type { Role } from "./source.ts";

export type { Role };

export type Label = "entry" | "title" | "group" | "header" | "note";

export interface Options {
  /** The first row of the list is a header or a title. */
  hasHeader: boolean;
  /** Every cell, or whatever stands between commas, is a word and not a clue. */
  allAreWords: boolean;
  splitAtSpaces: boolean;
  /** Each word's clue is on the line below it. */
  pairsLines: boolean;
  /** Greetings, remarks and signatures are left out. */
  dropNotes: boolean;
  bracketIsClue: boolean;
  /** "colo(u)r" gives "color" and "colour". It goes before `dropEndings`. */
  bothForms: boolean;
  dropEndings: boolean;
  /** "beau/belle" and "Auto; Wagen" give an entry each. */
  splitAtSlash: boolean;
  dropArticles: boolean;
}

export type OptionName = keyof Options;

/** What the teacher changed in the preview, as plain JSON. Rows, columns and entries are named by their ids. */
export interface Changes {
  /** New text for the fields of an entry, by the entry's id. It is taken as typed. */
  edits?: Record<string, Partial<Pick<ReadEntry, "word" | "clue" | "sentence" | "group">>>;
  /** The id of a row, for all its entries, or of one entry. */
  removed?: string[];
  /** Rows that the rules left out, and that are entries after all. */
  kept?: string[];
  /** The rules give the other columns the roles that are left. */
  roles?: Record<string, Role>;
  /** Whether to read a sheet, by its id, where the rules chose otherwise. */
  sheets?: Record<string, boolean>;
  options?: Partial<Options>;
}

export interface Hints {
  /** The language chosen so far, for knowing articles. The source's own goes first. */
  language?: string;
  /** The text is being added to a list that has words, so a single line is one entry. */
  isAdding?: boolean;
}

export interface ReadRow {
  /** Made of the row's text and how many rows above it have the same, so it outlasts edits to other rows. */
  id: string;
  /** In its text or sheet, from 1. */
  line: number;
  /** The row as written, for showing one that was left out. */
  text: string;
  label: Label;
  /** The name of the rule that gave the label: "kept" if the teacher did, and "no-word" if its word is blank. */
  rule: string;
  isUnsure: boolean;
}

export interface ReadColumn {
  /** The places of its sheet, of its block in that, and of itself in the block: "0.0.1". */
  id: string;
  /** "" if it has none. */
  header: string;
  /** Its first value, to name it by when it has no header. */
  example: string;
  role: Role;
  /** The name of the rule that gave the role: "chosen" if the teacher did. */
  rule: string;
  /** Set on the column of words, if the clues might as well be the words. */
  isUnsure?: boolean;
}

export interface ReadSheet {
  id: string;
  /** "" for text. */
  name: string;
  /** False for a cover sheet, or one that the teacher turned off. It then has no rows or columns in the reading. */
  isRead: boolean;
}

export interface ReadEntry {
  /** Made of its word as read and how many entries before it have the same. An edit does not change it. */
  id: string;
  rowId: string;
  /** Its row's. */
  line: number;
  isUnsure: boolean;
  word: string;
  clue: string;
  sentence?: string;
  group?: string;
  /** What its column's header says, if the sheets or blocks of its source differ in that. */
  language?: string;
}

export interface Reading {
  /** Every row that holds anything, in order. Blocks that stood side by side follow one another. */
  rows: ReadRow[];
  /** Those that hold anything. */
  columns: ReadColumn[];
  sheets: ReadSheet[];
  /** The values in effect. */
  options: Options;
  /** Only the options that could change this reading. */
  offered: OptionName[];
  title?: string;
  /** From the file, or the header of the word column. */
  language?: string;
  letters?: string[];
  entries: ReadEntry[];
  /** The entries that the teacher removed, singly or with their row. */
  removed: ReadEntry[];
  /** The entries' groups, in order of first use. Empty unless the entries fall into at least two. */
  groups: string[];
  /** The changes whose row or entry is no longer in the text. `text` is what it was. */
  lapsed: { kind: "edits" | "removed" | "kept"; id: string; text: string }[];
}
