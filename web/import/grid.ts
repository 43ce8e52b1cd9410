// The shape that every format is brought to before titles, columns and words are picked out of it.
import { ImportProblem } from "./source.ts";

export interface Line {
  cells: string[];
  line: number;
  /** A typed line as it was, but for its number or bullet. */
  text?: string;
  /** Its words, if the line is a run of words and not a word with its clue. */
  items?: string[];
  /** It had a number or a bullet. */
  isMarked?: boolean;
  isTitle?: boolean;
}

export interface Grid {
  /** Those that hold anything. */
  lines: Line[];
  /** Set by a format that says what its columns are, and so has no title or header among its lines. */
  names?: string[];
  title?: string;
  /** One for each column. */
  languages?: (string | undefined)[];
  /** Those of the lines that are about the list, and not of it. */
  notes?: Set<Line>;
  allAreWords?: boolean;
  /** Typed lines, in which spaces may be all that separates words. */
  isFreeText?: boolean;
  /** A list that this page exported. */
  isExact?: boolean;
}

/** A format is judged by its start: this many lines, or this many characters. */
export const sampleLines = 200;
export const sampleLength = 20_000;

/** Far past the engine's limit for an entry. Longer text is passed on as it is, for the engine to refuse. */
export const longestWorthReading = 2000;

const maxPieces = 2_000_000;

export function withinLimit<T>(pieces: T[]): T[] {
  if (pieces.length > maxPieces) throw new ImportProblem("too-large");
  return pieces;
}

export const split = (text: string, at: string | RegExp): string[] => withinLimit(text.split(at, maxPieces + 1));

export const hasLetter = (text = ""): boolean => /\p{L}/u.test(text);

export const filled = (cells: string[]): string[] => cells.filter(Boolean);

export const share = <T>(items: T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1);

/** Three words or more: likelier a clue than a word. */
export const isPhrase = (text: string): boolean => /\S \S+ \S/.test(text.slice(0, 80).replace(/ \(.*/, ""));

/** Enough of a line's words to judge it by, since one line may hold the whole list. */
export const firstItemsOf = ({ items, text = "" }: Line): string[] =>
  filled((items ?? [text]).slice(0, sampleLines).map(tidy));

/** The runs of lines that have no empty line between them, and are all marked or all not. */
export function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const line of lines) {
    const last = blocks.at(-1)?.at(-1);
    if (last && line.line <= last.line + 1 && line.isMarked === last.isMarked) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

export const isHeading = (text: string): boolean => /^#+ |[:：]$/.test(text);

/** Plain single spaces, and none of the invisible marks that come along with copied text. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();

export const unquoted = (text: string): string =>
  /^".*"$/s.test(text) && !text.slice(1, -1).replaceAll('""', "").includes('"')
    ? text.slice(1, -1).replaceAll('""', '"')
    : text;
