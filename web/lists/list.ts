// What the page knows about a word list.

export type Entry = readonly [word: string, clue: string];

/** As in the engine. Text is measured against it before anything is parsed. */
export const maxListBytes = 16 * 1024 * 1024;

/** A list that can be played. Its entries may be stored apart from it, or lie later in the file. */
export interface Playable {
  id: string;
  title: string;
  language: string;
  origin: "built-in" | "secret" | "typed";
  isHard?: boolean;
  entries(): Promise<readonly Entry[]>;
}

const rightToLeft = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The `lang` and `dir` of a list's own text, which need not be the interface's. */
export interface Script {
  lang: string;
  dir: "ltr" | "rtl";
}

/** The direction goes by the words themselves, since a phrase is not always in the language that was picked for it. */
export function scriptOf(language: string, entries: readonly Entry[]): Script {
  return { lang: language, dir: rightToLeft.test(entries[0]?.[0] ?? "") ? "rtl" : "ltr" };
}
