// What a teacher brings, before it is read as words and clues, and why it may be refused.

export type Source =
  { kind: "text"; text: string } | { kind: "table"; rows: string[][]; title?: string; language?: string };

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

/** What Windows saves text as when it is not Unicode, each with a language that is written in it. */
export const encodings: readonly [label: string, languageTag: string][] = [
  ["windows-1252", "fr"],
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
