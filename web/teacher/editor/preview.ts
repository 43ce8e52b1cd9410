// What a draft would be saved as: the reader finds the entries, and the engine says which of them it can play.

import { type Choices, type Reading, readingOf } from "../../import/reading.ts";
import { ImportProblem, type Source } from "../../import/source.ts";
import { dateText } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import type { Entry } from "../../model/lists/list.ts";
import { vet } from "../../model/lists/vet.ts";
import { knownTag } from "../../model/lists/world-languages.ts";
import type { Pace } from "../../platform/slices.ts";
import type { LeftOutReason } from "../../ui/left-out.ts";
import { explain } from "./problems.ts";

export interface LeftOut {
  text: string;
  /** Of the new text or file. An entry that was on the list before has none. */
  line?: number;
  reason: LeftOutReason;
}

export interface Preview {
  entries: Entry[];
  leftOut: LeftOut[];
  language: string;
  reading?: Reading;
  problem?: string;
}

interface Input {
  entries: readonly Entry[];
  text: string;
  file: Source | undefined;
  /** For the file if there is one, and otherwise for the text. */
  chosen: Partial<Choices>;
  /** Undefined if the file may say. */
  language?: string;
  usualLanguage: string;
}

export async function previewOf(input: Input, { signal, onProgress }: Pace): Promise<Preview> {
  const half = (start: number): Pace => ({ signal, onProgress: (fraction) => onProgress?.(start + fraction / 2) });
  let language = input.language ?? input.usualLanguage;
  try {
    const typed = await readingOf(
      { kind: "text", text: input.text },
      input.file ? {} : input.chosen,
      language,
      half(0),
    );
    const reading = input.file ? await readingOf(input.file, input.chosen, language, half(0)) : typed;
    const readings = [...new Set([typed, reading])];
    const rows = readings.flatMap((each) => each.rows);
    language = input.language ?? knownTag(reading.language ?? "") ?? language;
    const all = input.entries.concat(rows.map(({ word, clue }) => ({ word, clue })));
    const { kept, leftOut: refused, isTooLarge } = await vet(all, language, half(0.5));
    if (isTooLarge) throw new ImportProblem("too-large");

    const leftOut: LeftOut[] = readings.flatMap(({ skipped }) => skipped);
    for (const [index, reason] of refused) {
      leftOut.push({ text: all[index]?.word ?? "", line: rows[index - input.entries.length]?.line, reason });
    }
    return { entries: kept, leftOut: leftOut.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), language, reading };
  } catch (error) {
    return { entries: [], leftOut: [], language, problem: explain(error) };
  }
}

export const untitled = (): string => t("untitled", { date: dateText(new Date(), { day: "numeric", month: "long" }) });
