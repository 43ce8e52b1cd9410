// Finds the list: the longest run of lines of one shape. Every other line is judged by how far it stands out from that.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { filled, isSingle, most, openRows, type Row, sampleOf, share, type Table } from "../table.ts";
import { endsSentence, isPhrase, startsCapital, startsSmall, wordCount } from "../text.ts";
import { isLetter } from "./letter.ts";
import { isDate, isNumberedTitle, titleWordIn } from "./vocabulary.ts";

export type Shape = "marked" | "pair" | "run" | "word" | "sentence";

/** A title is shorter than this, and so is nearly every saying that is set as an entry. */
const sentenceLength = 8;

function shapeOf(row: Row, { holdsRuns }: Table): Shape {
  if (holdsRuns && row.items && filled(row.items.slice(0, 2)).length > 1) return row.isMarked ? "marked" : "run";
  if (!isSingle(row)) return row.isMarked ? "marked" : "pair";
  const text = filled(row.cells)[0] ?? "";
  if (isPhrase(text) && (endsSentence(text) || (wordCount(text) >= sentenceLength && !startsSmall(text))))
    return "sentence";
  return row.isMarked ? "marked" : "word";
}

export interface List {
  shape: Shape;
  /** Its lines have numbers, clues or commas, so a bare line is plainly not one of them. */
  isStructured: boolean;
  isNumbered: boolean;
  /** The shape of any row that was still unlabelled when the list was found. */
  shapes: Map<Row, Shape>;
  /** Counts the ways in which a row differs from the list, apart from its shape. */
  differences(row: Row): number;
}

/** How much a line counts towards a run of its shape, where a bare word counts 1. */
function weightOf(row: Row, shape: Shape, inLetter: boolean): number {
  if (shape === "run") return row.items?.length ?? 1;
  // Sentences are likelier remarks than entries, and a letter is full of them.
  if (shape === "sentence") return inLetter ? 0.1 : 0.75;
  // Numbers and clues are sure signs of a list, so a few such lines outweigh more titles.
  if (shape === "marked") return 3;
  if (hasTitleForm(row)) return 0.5;
  return shape === "pair" ? 2 : 1;
}

const firstCell = ({ cells }: Row): string => cells.find(Boolean) ?? "";

/** "Week 4" or a date. */
export const hasTitleForm = (row: Row): boolean =>
  /\p{Nd}/u.test(row.text) && (isNumberedTitle(firstCell(row)) || isDate(row.text));

/** What can set a line apart. Each counts only where most of the list's own lines lack it. */
const traits: ((row: Row) => unknown)[] = [
  (row) => startsCapital(row.text),
  (row) => !startsSmall(row.text) && firstCell(row).includes(" ") && titleWordIn(firstCell(row)),
  // Nothing but a heading says "Week 4" or gives a date, so that counts twice.
  hasTitleForm,
  hasTitleForm,
];

export async function findList(table: Table, pace: Pace): Promise<List> {
  const rows = openRows(table);
  const shapes = new Map<Row, Shape>();
  const inLetter = isLetter(table);
  let best = { shape: "word" as Shape, start: 0, end: 0, weight: 0 };
  let run = best;
  const extend = (row: Row, place: number): void => {
    const shape = shapeOf(row, table);
    shapes.set(row, shape);
    const { start, weight } = shape === run.shape ? run : { start: place, weight: 0 };
    run = { shape, start, end: place + 1, weight: weight + weightOf(row, shape, inLetter) };
    if (run.weight > best.weight) best = run;
  };
  await forEachInSlices(rows, extend, pace);
  const sample = sampleOf(rows.slice(best.start, best.end));
  const { shape } = best;
  const rare = traits.filter((trait) => !most(sample, trait));
  // Mail programs may put an empty line after every line.
  const isDoubleSpaced = sample.length > 1 && share(sample.slice(1), (row) => row.followsGap) > 0.75;
  if (!isDoubleSpaced) rare.push((row) => row.followsGap);
  return {
    shape,
    shapes,
    isStructured: shape !== "word" && shape !== "sentence",
    isNumbered: most(sample, ({ isMarked }) => isMarked),
    differences: (row) => rare.filter((trait) => trait(row)).length,
  };
}
