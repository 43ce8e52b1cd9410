// The form that every source is brought to, and that the rules label.
import type { KnownColumn } from "./source.ts";
import type { Label } from "./types.ts";

export type Shape = "marked" | "pair" | "run" | "word" | "sentence";

export interface Row {
  line: number;
  /** As written, with its spaces tidied. */
  text: string;
  /** Without any number or bullet. */
  cells: string[];
  /** Its words, if it can be read as a run of words. */
  items?: string[];
  /** What stood before a run of words: the "Owls" of "Owls: cat, dog, ant". */
  runLabel?: string;
  /** It had a number or a bullet. */
  isMarked?: boolean;
  /** An empty line comes before it. */
  followsGap?: boolean;
  shape?: Shape;
  id?: string;
  label?: Label;
  rule?: string;
  isUnsure?: boolean;
}

/** A text, a sheet, or one of the blocks that stand side by side in a sheet. */
export interface Table {
  /** Those that hold anything. */
  rows: Row[];
  /** Typed as lines, and not kept in cells. */
  isTyped?: boolean;
  /** Its rows look like runs of words, and not like words with clues. */
  holdsRuns?: boolean;
  isGlossary?: boolean;
  /** Set by a format whose rows are all entries. */
  known?: KnownColumn[];
  headerLine?: number;
  isExact?: boolean;
  /** That of its words. Set only where the tables of one source differ in it. */
  language?: string;
}

/** Habits are judged from this many rows: enough for any pattern to show, and cheap however long the list is. */
const sampleSize = 200;

export const sampleOf = <T>(items: readonly T[]): T[] => items.slice(0, sampleSize);

export const share = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1);

export const most = <T>(items: readonly T[], test: (item: T) => unknown): boolean => share(items, test) > 0.5;

/** For where a bare majority could be chance. It still allows one line in four to be a title or a slip. */
export const nearlyAll = <T>(items: readonly T[], test: (item: T) => unknown): boolean => share(items, test) >= 0.75;

export const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

export const firstCell = ({ cells }: Row): string => cells.find(Boolean) ?? "";

export const isSingle = ({ cells }: Row): boolean => filled(cells).length === 1;

/** The rows that no rule has labelled yet. */
export const openRows = ({ rows }: Table): Row[] => rows.filter(({ label }) => !label);

export const entryRows = ({ rows }: Table): Row[] => rows.filter(({ label }) => label === "entry");
