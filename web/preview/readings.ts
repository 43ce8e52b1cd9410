// Reads each part of a draft, with the teacher's changes on top.
import { sourceOfText } from "../import/files/source-of-text.ts";
import { readList } from "../import/read-list.ts";
import type { Source } from "../import/source.ts";
import type { Changes, Hints, Reading } from "../import/types.ts";
import type { Entry } from "../model/lists/list.ts";
import type { Pace } from "../platform/slices.ts";

/** Where an entry comes from: the list that is being edited, the text field, or the file. Each has its own changes. */
export type Part = "saved" | "typed" | "file";

export interface Parts {
  saved: readonly Entry[];
  typed: string;
  file: Source | undefined;
}

type Content = NonNullable<Parts[Part]>;

export type Readings = [Part, Reading][];

/** Every cell is taken as it stands, so editing a list never reads its words afresh. */
const sourceOfEntries = (entries: readonly Entry[]): Source => ({
  kind: "sheets",
  isExact: true,
  sheets: [
    {
      rows: entries.map(({ word, clue, sentence = "" }) => [word, clue, sentence]),
      columns: [{ role: "word" }, { role: "clue" }, { role: "sentence" }],
    },
  ],
});

async function sourceOf(content: Content, pace: Pace): Promise<Source> {
  if (typeof content === "string") return sourceOfText(content, pace);
  return "kind" in content ? content : sourceOfEntries(content);
}

/** The last reading made with each set of changes, so that typing a word does not read a large file again. */
const known = new WeakMap<Changes, { content: Content; language?: string; reading: Reading }>();

export async function readPart(content: Content, changes: Changes, hints: Hints, pace: Pace): Promise<Reading> {
  const last = known.get(changes);
  if (last?.content === content && last.language === hints.language) return last.reading;
  const source = await sourceOf(content, { signal: pace.signal });
  const reading = await readList(source, changes, pace, hints);
  known.set(changes, { content, language: hints.language, reading });
  return reading;
}
