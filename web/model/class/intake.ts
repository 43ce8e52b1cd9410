// Takes results in from text and files, and says what became of each.

import { maxEntryCharacters } from "../../../wasm/js/generated/facts.ts";
import { fullestCopies } from "../../../wasm/js/results.ts";
import { engine } from "../../platform/engine.ts";
import { pause } from "../../platform/slices.ts";
import { maxTitleLength } from "../lists/list.ts";
import { resultsIn, type Unreadable } from "../results/find.ts";
import type { Result } from "../results/result.ts";
import { textOf } from "./files.ts";
import { editionOf, sheetsOf } from "./sheets.ts";
import { type Collected, change } from "./store.ts";

export const limits = {
  /** Of one paste, or of the files that are brought at once. */
  megabytes: 16,
  files: 1000,
  results: 20_000,
  resultsInSheet: 5000,
  answersInSheet: 250_000,
  wordsInSheet: 5000,
};

/** In UTF-16 units, of which a character may have several. */
const longestText = 4 * maxEntryCharacters;

export type Problem = { file?: string } & (Unreadable | { reason: "none" | "unreadable" | "too-much" | "full" });

export interface Receipt {
  /** Those that are new, or fuller than the copy that was kept. */
  added: Result[];
  /** Copies of what was here already, or came twice. */
  repeated: Result[];
  problems: Problem[];
}

function isWithinLimits(all: readonly Result[], added: readonly Result[]): boolean {
  const grown = new Set(added.map(editionOf));
  const fits = (results: readonly Result[]): boolean => {
    const words = new Set<string>();
    let answers = 0;
    for (const { tries } of results) {
      answers += tries.length;
      for (const { word } of tries) words.add(word);
    }
    return (
      results.length <= limits.resultsInSheet && answers <= limits.answersInSheet && words.size <= limits.wordsInSheet
    );
  };
  return (
    all.length <= limits.results &&
    sheetsOf(all).every(({ editions, results }) => !editions.some((edition) => grown.has(edition)) || fits(results))
  );
}

/** The engine is asked only about ids that come more than once. What is kept comes first, and so beats its twin. */
async function newsIn(found: readonly Result[], kept: Collected["results"]): Promise<Result[]> {
  const counts = new Map<string, number>();
  for (const { id } of found) counts.set(id, (counts.get(id) ?? 0) + 1);
  const hasCopy = ({ id }: Result): boolean => kept.has(id) || counts.get(id) !== 1;
  const copies = [...[...counts.keys()].flatMap((id) => kept.get(id) ?? []), ...found.filter(hasCopy)];
  const fullest = fullestCopies(await engine(), copies).filter((result) => result !== kept.get(result.id));
  return [...found.filter((result) => !hasCopy(result)), ...fullest];
}

async function add(found: Result[], problems: Problem[]): Promise<Receipt> {
  const receipt: Receipt = { added: [], repeated: [], problems };
  await change(async (kept) => {
    const added = await newsIn(found, kept.results);
    const results = added.map((result): [string, Result] => [result.id, result]);
    if (added.length > 0 && !isWithinLimits([...new Map([...kept.results, ...results]).values()], added)) {
      problems.push({ reason: "full" });
      return {};
    }
    const isAdded = new Set(added);
    Object.assign(receipt, { added, repeated: found.filter((result) => !isAdded.has(result)) });
    return { results };
  });
  return receipt;
}

/** No page writes longer texts than these, and one that was forged would be slow to compare and to draw. */
const clipped = ({ name, list, tries, ...facts }: Result): Result => ({
  ...facts,
  name: name.slice(0, maxTitleLength),
  list: { ...list, title: list.title.slice(0, maxTitleLength) },
  tries: tries.map((tried) => ({
    ...tried,
    word: tried.word.slice(0, longestText),
    typed: tried.typed.slice(0, longestText),
  })),
});

export async function takeIn(sources: readonly (string | File)[]): Promise<Receipt> {
  const size = sources.reduce((sum, source) => sum + (typeof source === "string" ? source.length : source.size), 0);
  if (size > limits.megabytes * 2 ** 20 || sources.length > limits.files) {
    return { added: [], repeated: [], problems: [{ reason: "too-much" }] };
  }
  const found: Result[][] = [];
  const problems: Problem[][] = [];
  for (const source of sources) {
    const file = typeof source === "string" ? undefined : source.name;
    const text = typeof source === "string" ? source : await textOf(source).catch(() => undefined);
    const { results, unreadable } = await resultsIn(text ?? "");
    found.push(results.map(clipped));
    problems.push(unreadable.map((problem) => ({ ...problem, file })));
    if (results.length + unreadable.length === 0) {
      problems.push([{ reason: text === undefined ? "unreadable" : "none", file }]);
    }
    await pause();
  }
  return add(found.flat(), problems.flat());
}
