// A class's results, added up by the engine. core/results/table.h says what the values mean.
import { field, read } from "./boundary.ts";
import type { Counted } from "./generated/facts.ts";
import type { Bindings, Table } from "./types.ts";

export interface Report {
  id: string;
  name: string;
  attempt: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
  tries: readonly { word: string; isRight: boolean; typed: string }[];
}

export interface Choices {
  language: string;
  counted: Counted;
  filings: readonly (readonly [id: string, name: string])[];
  merges: readonly (readonly [name: string, into: string])[];
  classList: readonly string[];
}

const number = (value: number): string => `${Math.min(Math.max(0, Math.floor(value)), 2 ** 31 - 1)}\0`;

const counted = <Item>(items: readonly Item[], write: (item: Item) => string): string =>
  number(items.length) + items.map(write).join("");

const batchOf = (reports: readonly Report[]): string =>
  counted(
    reports,
    ({ id, name, attempt, finishedAt, tries }) =>
      field(id) +
      field(name) +
      number(attempt) +
      number(finishedAt / 60_000) +
      counted(tries, ({ word, isRight, typed }) => field(word) + number(Number(isRight)) + field(typed)),
  );

/** One report for each id. Of exact twins, it is the first. */
export function fullestCopies<Copy extends Report>(engine: Bindings, reports: readonly Copy[]): Copy[] {
  return read(engine.fullestCopies(batchOf(reports))).places.flatMap((place) => reports[place] ?? []);
}

export function tabulate(engine: Bindings, reports: readonly Report[], choices: Choices): Table {
  const texts = [choices.filings.flat(), choices.merges.flat(), choices.classList].map((each) => counted(each, field));
  return read(engine.tabulate(batchOf(reports), field(choices.language) + field(choices.counted) + texts.join("")));
}
