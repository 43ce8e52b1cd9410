// Reads a source as words and clues, making a best guess at each choice that the teacher has not made.

import type { Row as Entry, SkipReason } from "../model/lists/list.ts";
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { formRules, formSwitches } from "./dictionary-forms.ts";
import { gridOf } from "./format.ts";
import { marker } from "./free-text.ts";
import { glossaryIn } from "./glossary.ts";
import {
  filled,
  hasLetter,
  type Line,
  longestWorthReading,
  sampleLines,
  share,
  split,
  tidy,
  unquoted,
  withinLimit,
} from "./grid.ts";
import { headingOf, languageNamed, roleOf } from "./heading.ts";
import type { Source } from "./source.ts";

export interface Choices {
  wordColumn: number;
  /** -1 for none. */
  clueColumn: number;
  hasHeader: boolean;
  /** Whatever stands between commas, or in a cell, is a word of its own and not a clue. */
  allAreWords: boolean;
  splitAtSpaces: boolean;
  pairsLines: boolean;
  dropNotes: boolean;
  bracketIsClue: boolean;
  dropEndings: boolean;
  splitAtSlash: boolean;
  dropArticles: boolean;
}

export interface Row {
  word: string;
  clue: string;
  /** The line, row or entry of the source, from 1. */
  line: number;
}

export interface Reading {
  rows: Row[];
  skipped: { text: string; line: number; reason: SkipReason }[];
  title?: string;
  language?: string;
  /** The header cell or first value of each, and "" for a column with neither. Empty when there is no choice. */
  columns: string[];
  /** Those in effect. */
  choices: Choices;
  /** Only the controls that could change this reading. */
  offered: (keyof Choices)[];
}

const maxColumns = 50;

/** A bracket stays with the word before it. */
const spaceBetweenWords = /(?<!\s)\s+(?![\s(]|[^()]{0,60}\))/;

const textOf = ({ cells, text }: Line): string => tidy(text ?? filled(cells).join(", "));

/** The first value of each column, up to the last that holds any. */
function firstValues(lines: Line[]): string[] {
  const values: string[] = [];
  for (const { cells } of lines) {
    for (let column = 0; column < Math.min(cells.length, maxColumns); column++) {
      if (cells[column]) values[column] ??= cells[column] as string;
    }
  }
  return Array.from(values, (value = "") => value);
}

function columnsFor(values: string[], names: string[], sample: Line[], chosen: Partial<Choices>): [number, number] {
  const roles = names.slice(0, maxColumns).map(roleOf);
  const used = [...values.keys()].filter((column) => values[column]);
  const cellsOf = (column: number): string[] => filled(sample.map(({ cells }) => cells[column] ?? ""));
  const holdsWords = (column: number): boolean => share(cellsOf(column), hasLetter) > 0.5;
  const counts = (column: number): boolean =>
    cellsOf(column).every(
      (cell, row, cells) => Number.parseInt(cell, 10) === Number.parseInt(cells[0] ?? "", 10) + row,
    );
  // A column that repeats one value names the week or the topic.
  const repeats = (column: number): boolean => cellsOf(column).length > 2 && new Set(cellsOf(column)).size === 1;
  const valid = (column = NaN): number | undefined => (column >= 0 && column < values.length ? column : undefined);

  const word =
    valid(chosen.wordColumn) ??
    used.find((column) => roles[column] === "word" && holdsWords(column)) ??
    used.find((column) => !roles[column] && holdsWords(column) && !repeats(column)) ??
    used.find(holdsWords) ??
    used[0] ??
    0;
  if (chosen.clueColumn === -1) return [word, -1];
  const others = used.filter((column) => column !== word);
  const clue =
    valid(chosen.clueColumn === word ? undefined : chosen.clueColumn) ??
    others.find((column) => roles[column] === "clue") ??
    others.find((column) => holdsWords(column) && !repeats(column)) ??
    others.find((column) => column > word || !(roles[column] || repeats(column) || counts(column))) ??
    -1;
  return [word, clue];
}

/** Reports progress as one of several passes, whose number is not known at the start. */
function part({ signal, onProgress }: Pace, from: number, to: number): Pace {
  let most = 0;
  return {
    signal,
    onProgress(fraction) {
      most = Math.max(most, fraction);
      onProgress?.(from + most * (to - from));
    },
  };
}

export async function readingOf(
  source: Source,
  chosen: Partial<Choices>,
  language: string,
  pace: Pace,
): Promise<Reading> {
  const grid = await gridOf(source, part(pace, 0, 0.4));
  const { isExact } = grid;
  const { pairsLines = true, dropNotes = true } = chosen;
  const glossary = grid.isFreeText ? glossaryIn(grid.lines) : undefined;
  const notes = (!glossary && grid.notes) || new Set<Line>();
  const lines = (pairsLines && glossary) || grid.lines.filter((line) => !(dropNotes && notes.has(line)));
  const { titles, next } = headingOf({ ...grid, lines });
  const hasHeader = !grid.names && (chosen.hasHeader ?? Boolean(next));
  const start = titles + Number(hasHeader);
  const header = hasHeader && next !== "title" ? lines[titles] : undefined;
  const body = lines.slice(start);
  const sample = body.slice(0, sampleLines).filter(({ isTitle }) => !isTitle);
  const names = grid.names ?? header?.cells ?? [];
  const values = firstValues(grid.isFreeText ? body.filter(({ isTitle }) => !isTitle) : body);
  const [wordColumn, clueColumn] =
    isExact && !("wordColumn" in chosen || "clueColumn" in chosen) ? [0, 1] : columnsFor(values, names, sample, chosen);

  const hasRuns = body.some(({ items = [] }) => filled(items).length > 1);
  const allAreWords = hasRuns && (chosen.allAreWords ?? (Boolean(grid.allAreWords) && filled(names).length < 2));
  const isBare = ({ cells, isMarked }: Line): boolean => cells.length === 1 && !isMarked;
  const areSpaced =
    body.length === 1 || body.some(({ cells, isTitle }) => !isTitle && /\S\s\s+\S/.test(cells[0] ?? ""));
  const choices: Choices = {
    wordColumn,
    clueColumn,
    hasHeader,
    allAreWords,
    splitAtSpaces:
      chosen.splitAtSpaces ??
      Boolean(grid.isFreeText && areSpaced && !hasRuns && sample.every(isBare) && sample[0]?.cells[0]?.[0] !== '"'),
    pairsLines,
    dropNotes,
    bracketIsClue: chosen.bracketIsClue ?? !isExact,
    dropEndings: chosen.dropEndings ?? !isExact,
    splitAtSlash: chosen.splitAtSlash ?? !isExact,
    dropArticles: chosen.dropArticles ?? false,
  };

  const offered = new Set<keyof Choices>();
  if (glossary) offered.add("pairsLines");
  if (notes.size > 0) offered.add("dropNotes");
  const hasColumns = filled(values).length > 1 && !(allAreWords && sample.every(({ items }) => items));
  if (hasColumns) offered.add("wordColumn").add("clueColumn");
  if (!grid.names && (hasHeader || body.length > 1)) offered.add("hasHeader");
  if (hasRuns) offered.add("allAreWords");

  const skipped: Reading["skipped"] = [];
  const skip = (line: Line, reason: SkipReason): void => {
    skipped.push({ text: textOf(line), line: line.line, reason });
  };
  for (const line of dropNotes ? notes : []) skip(line, "note");
  for (const line of lines.slice(0, start)) skip(line, line === header ? "header" : "title");

  const found: Row[] = [];
  const headerText = header && !isExact && header.cells.length > 1 ? textOf(header) : undefined;
  const clean = (cell: string): string =>
    grid.isFreeText ? unquoted(cell.trim()) : isExact ? cell : cell.replace(marker, "");
  const pick = (line: Line): void => {
    const { cells, items } = line;
    const repeatsHeader = headerText && cells[0] === header?.cells[0] && textOf(line) === headerText;
    if (line.isTitle || repeatsHeader) {
      skip(line, line.isTitle ? "title" : "header");
      return;
    }
    const run = allAreWords || (!hasRuns && grid.isFreeText) ? items : undefined;
    const clue = run ? "" : (cells[clueColumn] ?? "");
    const count = found.length;
    for (const cell of run ?? [cells[wordColumn] ?? ""]) {
      const text = clean(cell);
      const canSplit = !clue && /\s/.test(text) && spaceBetweenWords.test(text);
      if (canSplit) offered.add("splitAtSpaces");
      for (const word of canSplit && choices.splitAtSpaces ? split(text, spaceBetweenWords) : [text]) {
        if (word) withinLimit(found).push({ word, clue, line: line.line });
      }
    }
    if (found.length === count) skip(line, "no-word");
  };
  await forEachInSlices(body, pick, part(pace, 0.4, 0.6));

  const ownLanguage = grid.languages?.[wordColumn] ?? languageNamed(names[wordColumn]) ?? source.language;
  const rules = formRules(ownLanguage ?? language);
  const rows: Row[] = [];
  const shape = ({ word, clue, line }: Row): void => {
    let entries: Entry[] = [[isExact ? word : tidy(word), clue]];
    for (const name of word.length > longestWorthReading ? [] : formSwitches) {
      entries = entries.flatMap((entry) => {
        const changed = rules[name](...entry);
        if (changed) offered.add(name);
        return (choices[name] && changed) || [entry];
      });
    }
    for (const [word, clue] of entries) withinLimit(rows).push({ word, clue, line });
  };
  await forEachInSlices(found, shape, part(pace, 0.6, 1));

  const heading = skipped.find(({ reason, line }) => reason === "title" && line <= (rows[0]?.line ?? 0));
  return {
    rows,
    skipped,
    title: grid.title ?? heading?.text.slice(0, 200).replace(/^#+ | ?[:：]$/g, ""),
    language: ownLanguage,
    columns: hasColumns ? values.map((value, column) => tidy(names[column] || value)) : [],
    choices,
    offered: [...offered],
  };
}
