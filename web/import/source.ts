// What a teacher brings, before it is read as words and clues, and why it may be refused.

export type Role = "word" | "clue" | "sentence" | "group" | "unused";

/** What a format says about one of its columns. The rules guess whatever it leaves out. */
export interface KnownColumn {
  header?: string;
  role?: Role;
  /** A language tag. That of the word column becomes the list's. */
  language?: string;
}

export interface Sheet {
  /** Its group's name, when several sheets are read. */
  name?: string;
  /** Empty rows included, so that a row's place gives its line number. */
  rows: string[][];
  /** The line number of each row, where that is not its place. */
  lines?: number[];
  /** Set, even to [], by a format whose rows are all entries, with no title or header among them. */
  columns?: KnownColumn[];
  /** Where that format's header stood. Rows above it were added by hand. */
  headerLine?: number;
}

interface Facts {
  title?: string;
  language?: string;
  /** The list's letters of several characters, such as "ll" or "igh". */
  letters?: string[];
}

export type Source =
  | ({ kind: "text"; text: string } & Facts)
  | ({
      kind: "sheets";
      sheets: Sheet[];
      /** Cells are taken as they stand: not tidied, split or stripped of brackets. */
      isExact?: boolean;
    } & Facts);

export type ProblemCode =
  | "too-large"
  | "encoding"
  | "pdf"
  | "word-document"
  | "old-excel"
  | "other-spreadsheet"
  | "anki-package"
  | "image"
  | "damaged"
  | "unreadable"
  | "empty";

export class ImportProblem extends Error {
  readonly code: ProblemCode;

  constructor(code: ProblemCode) {
    super(code);
    this.code = code;
  }
}

/** What Windows and old Macs save text as when it is not Unicode, each with a language that is written in it. */
export const encodings: readonly [label: string, languageTag: string][] = [
  ["windows-1252", "fr"],
  ["macintosh", "fr"],
  ["windows-1250", "pl"],
  ["windows-1251", "ru"],
  ["windows-1253", "el"],
  ["windows-1254", "tr"],
  ["windows-1255", "he"],
  ["windows-1256", "ar"],
  ["windows-1257", "lt"],
  ["windows-1258", "vi"],
  ["windows-874", "th"],
  ["shift_jis", "ja"],
  ["gbk", "zh-Hans"],
  ["big5", "zh-Hant"],
  ["euc-kr", "ko"],
];
