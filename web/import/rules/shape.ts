// Finds the list: the longest run of lines of one shape. Every other line is judged by how far it stands out from that.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import {
  filled,
  firstCell,
  isSingle,
  most,
  nearlyAll,
  openRows,
  type Row,
  type Shape,
  sampleOf,
  type Table,
} from "../table.ts";
import { endsSentence, startsCapital, startsSmall, wordCount } from "../text.ts";
import { isLetter } from "./letter.ts";
import { hasTitleWord, isDate, isNumberedTitle } from "./vocabulary.ts";

/** A title is shorter than this, and so is nearly every saying that is set as an entry. */
const sentenceLength = 8;

function shapeOf(row: Row, { holdsRuns }: Table): Shape {
  const text = firstCell(row);
  const isRun = holdsRuns && row.items && filled(row.items.slice(0, 2)).length > 1;
  const isSentence =
    text.includes(" ") && (endsSentence(text) || (wordCount(text) >= sentenceLength && !startsSmall(text)));
  if (isSentence && !isRun && isSingle(row)) return "sentence";
  return row.isMarked ? "marked" : isRun ? "run" : isSingle(row) ? "word" : "pair";
}

/** "Week 4" or a date. */
export const hasTitleForm = (row: Row): boolean =>
  /\p{Nd}/u.test(row.text) && (isNumberedTitle(firstCell(row)) || isDate(row.text));

export const hasColon = (row: Row): boolean => /^ ?[:：]/.test(row.text.slice(firstCell(row).length));

/** How much a line counts towards a run of its shape, where a bare word counts 1. */
function weightOf(row: Row, inLetter: boolean): number {
  if (row.shape === "run") return row.items?.length ?? 1;
  // Sentences are likelier remarks than entries, and a letter is full of them.
  if (row.shape === "sentence") return inLetter ? 0.1 : 0.75;
  // Numbers and clues are sure signs of a list, so a few such lines outweigh more titles.
  if (row.shape === "marked") return 3;
  if (hasTitleForm(row)) return 0.5;
  return row.shape === "pair" ? 2 : 1;
}

export interface List {
  shape: Shape;
  isNumbered: boolean;
  /** The weight of the signs that a row has and most of the list's own lines lack. */
  oddness(row: Row): number;
}

/** Gives each unlabelled row its shape. */
export async function findList(table: Table, pace: Pace): Promise<List> {
  const rows = openRows(table);
  const inLetter = isLetter(table);
  let best = { shape: "word" as Shape, start: 0, end: 0, weight: 0 };
  let run = best;
  const extend = (row: Row, place: number): void => {
    row.shape = shapeOf(row, table);
    const { start, weight } = row.shape === run.shape ? run : { start: place, weight: 0 };
    run = { shape: row.shape, start, end: place + 1, weight: weight + weightOf(row, inLetter) };
    if (run.weight > best.weight) best = run;
  };
  await forEachInSlices(rows, extend, pace);

  const { shape } = best;
  const lines = sampleOf(rows.slice(best.start, best.end));
  const hasColons = most(lines, hasColon);
  // Mail programs may put an empty line after every line.
  const isDoubleSpaced = nearlyAll(lines.slice(1), (row) => row.followsGap);
  // A sign weighs 1 if entries often have it, as a name has a capital, and 2 if they hardly ever do.
  const rareSigns = (
    [
      [1, (row) => startsCapital(row.text)],
      // Four letters, so as to pass over "DNA".
      [1, (row) => /^\p{Lu}{4}\P{Ll}*$/u.test(row.text)],
      [1, (row) => hasTitleWord(firstCell(row))],
      [2, hasTitleForm],
      [1, (row) => !row.isMarked],
      [1, (row) => row.shape !== shape],
      [1, (row) => shape !== "word" && isSingle(row) && !row.items && row.text.includes(" ")],
      [2, (row) => shape === "pair" && row.shape === "pair" && hasColon(row) !== hasColons],
    ] satisfies [number, (row: Row) => boolean][]
  ).filter(([, test]) => !most(lines, test));
  return {
    shape,
    isNumbered: most(lines, ({ isMarked }) => isMarked),
    oddness: (row) =>
      rareSigns.reduce(
        (sum, [weight, test]) => sum + (test(row) ? weight : 0),
        Number(Boolean(row.followsGap) && !isDoubleSpaced),
      ),
  };
}
