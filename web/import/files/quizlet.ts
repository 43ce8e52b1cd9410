// Reads Quizlet's export with a tab within each card and a semicolon between cards. Its default form is a plain table.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import type { Source } from "../source.ts";
import { split } from "../text.ts";

/**
 * What lies between two tabs is a definition, a semicolon and the next term. Nothing is quoted, so either may hold
 * semicolons too: a person types a space after those, and Quizlet does not.
 */
function endOfDefinition(between: string): number {
  const unspaced = between.replaceAll("; ", ", ").lastIndexOf(";");
  return unspaced >= 0 ? unspaced : between.lastIndexOf(";");
}

/** In a table, a line ends somewhere before each term. Here only a definition may hold a line break. */
export function isQuizlet(sample: string): boolean {
  const [first = "", ...others] = sample.trim().split("\t");
  const endsCard = (between: string): boolean =>
    between.includes(";") && !between.includes("\n", endOfDefinition(between));
  return !first.includes("\n") && others.length > 1 && others.slice(0, -1).every(endsCard);
}

export async function readQuizlet(text: string, pace: Pace): Promise<Source> {
  const [first = "", ...others] = split(text.trim().replace(/;?$/, ";"), "\t");
  const rows: string[][] = [];
  let term = first;
  const addCard = (between: string): void => {
    const end = between.includes(";") ? endOfDefinition(between) : between.length;
    rows.push([term, between.slice(0, end)]);
    term = between.slice(end + 1);
  };
  await forEachInSlices(others, addCard, pace);
  return { kind: "sheets", sheets: [{ rows, columns: [{ role: "word" }, { role: "clue" }] }] };
}
