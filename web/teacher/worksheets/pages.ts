// Deals a sheet evenly onto pages, so that each has its own heading, name line and word bank.
import type { Exercise } from "../../../wasm/js/types.ts";

export interface Page {
  firstNumber: number;
  exercises: readonly Exercise[];
}

const rowsOnAPage = 23;
const tilesInARow = 24;
const charactersInALine = 100;

/** Beside a long word, or if it is long itself, a clue would be squeezed into a tall column. */
export const isClueBelow = ({ tiles, clue }: Exercise): boolean =>
  clue.length > 70 || (clue !== "" && tiles.length > 13);

export const isAnswerBelow = ({ tiles }: Exercise): boolean => tiles.length > 14;

/** An estimate, in plain rows. Paper.tsx takes up the slack with the size of the tiles. */
function heightOf(exercise: Exercise, hasClues: boolean): number {
  const { tiles, clue } = exercise;
  const clueLines = hasClues && isClueBelow(exercise) ? Math.ceil(clue.length / charactersInALine) : 0;
  return Math.ceil(tiles.length / tilesInARow) + (isAnswerBelow(exercise) ? 0.7 : 0) + clueLines * 0.45;
}

export function inPages(sheet: readonly Exercise[], hasClues: boolean): Page[] {
  const total = sheet.reduce((sum, exercise) => sum + heightOf(exercise, hasClues), 0);
  const each = total / Math.ceil(total / rowsOnAPage);
  const pages: { firstNumber: number; exercises: Exercise[] }[] = [];
  let used = 0;
  for (const [place, exercise] of sheet.entries()) {
    if (used >= pages.length * each) pages.push({ firstNumber: place + 1, exercises: [] });
    pages.at(-1)?.exercises.push(exercise);
    used += heightOf(exercise, hasClues);
  }
  return pages;
}
