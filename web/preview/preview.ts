// What a draft would be saved as: the reader finds the entries, and the engine says which of them it can play.
import type { LanguageFit } from "../import/language.ts";
import { ImportProblem } from "../import/source.ts";
import type { Changes, ReadEntry } from "../import/types.ts";
import { vet } from "../model/lists/vet.ts";
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import type { LeftOutReason } from "../ui/left-out.ts";
import { listLanguage, tagFromFile } from "./list-language.ts";
import { explain } from "./problems.ts";
import { type Part, type Parts, type Readings, readPart } from "./readings.ts";

export interface Input extends Parts {
  changes: Record<Part, Changes>;
  /** The groups that are not wanted. */
  unpicked: readonly string[];
  /** The teacher's choice, if there is one. */
  language?: string;
  usualLanguage: string;
}

export interface Item {
  part: Part;
  entry: ReadEntry;
}

/** A row that the rules did not take for an entry, or an entry that the teacher removed or the engine refused. */
export interface LeftOut {
  part: Part;
  id: string;
  text: string;
  line: number;
  reason: LeftOutReason;
  /** Set if the engine refused it, so that only changing it can bring it in. */
  refused?: ReadEntry;
}

export interface Preview {
  /** The entries that will be saved. */
  items: Item[];
  /** The entries of the picked groups before the engine saw them. A word that two groups share is here twice. */
  picked: ReadEntry[];
  leftOut: LeftOut[];
  /** How many entries each group has, picked or not. Empty unless there are two or more. */
  groups: Map<string, number>;
  readings: Readings;
  language: string;
  /** True if the teacher picked it, and it then holds for every group. */
  isLanguageChosen?: boolean;
  fit?: LanguageFit;
  /** The file's or the text's own. */
  title?: string;
  letters?: string[];
  problem?: string;
}

/** The share of the progress bar that is for reading. The rest is for the engine. */
const readingShare = 0.6;

const between = ({ signal, onProgress }: Pace, from: number, to: number): Pace => ({
  signal,
  onProgress: (fraction) => onProgress?.(from + fraction * (to - from)),
});

async function readingsOf(input: Input, pace: Pace): Promise<Readings> {
  const hints = { language: input.language ?? input.usualLanguage, isAdding: input.saved.length > 0 };
  const readings: Readings = [];
  for (const part of ["saved", "typed", "file"] as const) {
    const content = input[part];
    if (content !== undefined) readings.push([part, await readPart(content, input.changes[part], hints, pace)]);
  }
  return readings;
}

function leftOutOf([part, { rows, removed }]: Readings[number]): LeftOut[] {
  return [
    ...rows.flatMap(({ id, text, line, label, rule }): LeftOut | [] =>
      label === "entry" ? [] : { part, id, text, line, reason: rule === "no-word" ? rule : label },
    ),
    ...removed.map(({ id, word, line }): LeftOut => ({ part, id, text: word, line, reason: "removed" })),
  ];
}

async function pickGroups(readings: Readings, unpicked: readonly string[], pace: Pace) {
  const groups = new Map<string, number>();
  const all: Item[] = [];
  for (const [part, reading] of readings) {
    const add = (entry: ReadEntry): void => {
      groups.set(entry.group ?? "", (groups.get(entry.group ?? "") ?? 0) + 1);
      all.push({ part, entry });
    };
    await forEachInSlices(reading.entries, add, pace);
  }
  if (groups.size < 2) return { groups: new Map<string, number>(), picked: all };
  const passedOver = new Set(unpicked);
  return { groups, picked: all.filter(({ entry }) => !passedOver.has(entry.group ?? "")) };
}

export async function previewOf(input: Input, pace: Pace): Promise<Preview> {
  try {
    const readings = await readingsOf(input, between(pace, 0, readingShare));
    const own = <Fact extends "title" | "language" | "letters">(fact: Fact) =>
      readings.findLast(([, reading]) => reading[fact])?.[1][fact];
    const { groups, picked } = await pickGroups(readings, input.unpicked, { signal: pace.signal });
    const entries = picked.map(({ entry }) => entry);
    const stated = input.language ?? tagFromFile(own("language"));
    const { language, fit } = listLanguage(entries, stated, input.usualLanguage);
    const { leftOut: refusals, isTooLarge } = await vet(entries, language, between(pace, readingShare, 1));
    if (isTooLarge) throw new ImportProblem("too-large");

    const leftOut = readings.flatMap(leftOutOf);
    const items = picked.filter(({ part, entry }, index) => {
      const reason = refusals.get(index);
      if (reason) leftOut.push({ part, id: entry.id, text: entry.word, line: entry.line, reason, refused: entry });
      return !reason;
    });
    leftOut.sort((a, b) => a.line - b.line);
    return {
      items,
      picked: entries,
      leftOut,
      groups,
      readings,
      language,
      isLanguageChosen: input.language !== undefined,
      fit,
      title: own("title"),
      letters: own("letters"),
    };
  } catch (error) {
    const language = input.language ?? input.usualLanguage;
    return { items: [], picked: [], leftOut: [], groups: new Map(), readings: [], language, problem: explain(error) };
  }
}
