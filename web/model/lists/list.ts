// What the page knows about a word list.

import * as v from "valibot";
import type { PreparedList } from "../../../wasm/js/prepared-list.ts";
import type { Game } from "../../../wasm/js/types.ts";
import type { Lesson, Stamp } from "../handout/lesson.ts";
import type { Rules } from "../rules.ts";
import { standardTag } from "./language-tag.ts";

export interface Entry {
  readonly word: string;
  readonly clue: string;
  /** The word in use. Left out if there is none. */
  readonly sentence?: string;
}

/** An entry as it is stored and sent. Without the names of its fields, a link is much shorter. */
export type Row = readonly [word: string, clue: string];
type FullRow = Row | readonly [...Row, sentence: string];

export const entryOf = ([word = "", clue = "", sentence]: readonly string[]): Entry =>
  sentence ? { word, clue, sentence } : { word, clue };

const rowOf = ({ word, clue, sentence }: Entry): FullRow => (sentence ? [word, clue, sentence] : [word, clue]);

export const withRows = <List extends { entries: readonly Entry[] }>(
  list: List,
): Omit<List, "entries"> & { entries: FullRow[] } => ({
  ...list,
  entries: list.entries.map(rowOf),
});

export const maxTitleLength = 100;

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}\b/.test(new Intl.Locale(tag).baseName) && tag.length < 36;
  } catch {
    return false;
  }
}

export const languageSchema = v.pipe(v.string(), v.transform(standardTag), v.check(isLanguageTag));

/** One plain loop, since a schema for each of 100,000 entries would hold up the page. */
const areRows = (rows: unknown): boolean =>
  Array.isArray(rows) &&
  rows.every((row) => Array.isArray(row) && row.length >= 2 && row.every((cell) => typeof cell === "string"));

export const entriesSchema = v.pipe(
  v.custom<readonly FullRow[]>(areRows),
  v.transform((rows): readonly Entry[] => rows.map(entryOf)),
);

/** A list as it is stored, backed up and handed out. */
export const contentFields = {
  title: v.string(),
  language: languageSchema,
  letters: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  entries: v.pipe(
    entriesSchema,
    v.check((entries) => entries.length > 0),
  ),
};

export interface ListContent {
  title: string;
  language: string;
  /** Letters of several characters, such as Welsh "ll" or "sh" in phonics. */
  letters?: readonly string[];
  entries: readonly Entry[];
}

/** A list that can be played. Its entries may lie later in the file. */
export interface Playable {
  id: string;
  title: string;
  language: string;
  letters?: readonly string[];
  origin: "built-in" | "own" | "handout" | "typed" | "secret" | "friend" | "review" | "daily";
  /** When it was last edited, if it can be. */
  changedAt?: number;
  isHard?: boolean;
  /** Of a built-in list: its clues are pictures. */
  hasPictures?: boolean;
  /** What the teacher chose, if it came by link or in a class page. */
  lesson?: Lesson;
  stamp?: Stamp;
  /** The games that it is for, if not all. */
  games?: readonly Game[];
  /** Without a lesson, these take the place of the player's own. */
  rules?: Partial<Rules>;
  /** Without a lesson, this gives every player the same puzzles. */
  seed?: number;
  entries(): Promise<readonly Entry[]>;
}

export const isPhrase = ({ origin }: Playable): boolean => origin === "secret" || origin === "friend";

/** Its game is one round, with no second try, nothing to finish early and no summary. */
export const isOneRound = (list: Playable): boolean => isPhrase(list) || list.origin === "daily";

/** Whether the words may be shown, printed or passed on. */
export const isOpen = ({ lesson }: { lesson?: Lesson }): boolean => lesson?.rules.showList ?? true;

/** Teams see each answer after its round, so a pupil could read a test's words there before taking it. */
export const suitsTeams = (list: Playable): boolean => !isPhrase(list) && !list.lesson?.rules.isTest;

export async function contentOf(list: Playable): Promise<ListContent> {
  return onlyContent({ ...list, entries: await list.entries() });
}

/** Drops whatever else a record holds, such as its id. */
export function onlyContent({ title, language, letters, entries }: ListContent): ListContent {
  return { title, language, ...(letters?.length ? { letters } : {}), entries };
}

export const isSameContent = (one: ListContent, other: ListContent): boolean =>
  one.title === other.title &&
  JSON.stringify(withRows(onlyContent(one))) === JSON.stringify(withRows(onlyContent(other)));

/** The `lang` and `dir` of a list's own text, which need not be the interface's. */
export interface Script {
  lang: string;
  dir: "ltr" | "rtl";
}

export const scriptOf = (lang: string, prepared: PreparedList): Script => ({
  lang,
  dir: directionOf(prepared.isRightToLeft()),
});

export const directionOf = (isRightToLeft: boolean): Script["dir"] => (isRightToLeft ? "rtl" : "ltr");
