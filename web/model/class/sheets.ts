// A sheet is the results of one game of one handout. The engine adds it up, and this puts the table in reading order.
import type { Counted } from "../../../wasm/js/generated/facts.ts";
import { tabulate } from "../../../wasm/js/results.ts";
import type { Bindings, Table } from "../../../wasm/js/types.ts";
import { shareMostWords } from "../handout/corrections.ts";
import type { FirstTry, Result } from "../results/result.ts";
import { type Collected, type Notes, noNotes } from "./store.ts";

export interface Sheet {
  id: string;
  /** Those of `editionOf` for its results. */
  editions: string[];
  /** The last one of the last edition. It gives the sheet its title and date. */
  latest: Result;
  results: Result[];
}

export interface Pupil {
  /** The id of one of the pupil's results. */
  id: string;
  name: string;
  results: Result[];
  counted: Result;
  right: number;
  mayBeTwo: boolean;
  /** By the place of the word in the table. There is a hole where the pupil was not asked. */
  tries: (FirstTry | undefined)[];
}

export interface ClassTable extends Pick<Table, "words" | "hardWords"> {
  sheet: Sheet;
  /** In an order that says nothing about who they are. */
  pupils: Pupil[];
  notes: Notes;
  classList: readonly string[];
  missing: string[];
}

const handoutOf = ({ list, game, isTest }: Result): string => `${game} ${isTest} ${list.key}`;

/** Results that agree in this are always on one sheet. */
export const editionOf = (result: Result): string => `${handoutOf(result)} ${result.list.edition} ${result.list.title}`;

const byTime = (a: Result, b: Result): number => a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : 1);

const wordsIn = ({ results }: Sheet): { word: string }[] =>
  [...new Set(results.flatMap(({ tries }) => tries.map(({ word }) => word)))].map((word) => ({ word }));

/** With fewer words than this, two editions can differ in most of them by chance or by one correction. */
const fewWords = 5;

/** A teacher may also type next week's words over this week's, with a new title or under the old one. */
function isCorrection(later: Sheet, earlier: Sheet): boolean {
  if (handoutOf(later.latest) !== handoutOf(earlier.latest)) return false;
  const [some, others] = [wordsIn(later), wordsIn(earlier)];
  const isSameTitle = later.latest.list.title === earlier.latest.list.title;
  const isPartial = [later, earlier].some(
    (sheet) => wordsIn(sheet).length < Math.max(fewWords, sheet.latest.wordCount),
  );
  return (isSameTitle && isPartial) || shareMostWords(some, others);
}

/** A sheet for each edition of each handout's game. Those of one list come together, the earliest first. */
function editionsOf(results: Iterable<Result>): Sheet[] {
  const sheets = new Map<string, Sheet>();
  for (const result of [...results].sort(byTime)) {
    const id = editionOf(result);
    const sheet = sheets.get(id) ?? { id, editions: [id], latest: result, results: [] };
    sheets.set(id, sheet);
    sheet.latest = result;
    sheet.results.push(result);
  }
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...sheets.values()].sort(
    ({ latest: a }, { latest: b }) =>
      compare(handoutOf(a), handoutOf(b)) || Math.floor(a.list.edition ?? 0) - Math.floor(b.list.edition ?? 0),
  );
}

/** The latest first. A corrected list stays on the sheet of the edition before it. */
export function sheetsOf(results: Iterable<Result>): Sheet[] {
  const sheets: Sheet[] = [];
  let earlier: Sheet | undefined;
  for (const edition of editionsOf(results)) {
    const sheet = earlier && isCorrection(edition, earlier) ? sheets.pop() : undefined;
    sheets.push({
      id: sheet?.id ?? edition.id,
      editions: [...(sheet?.editions ?? []), edition.id],
      latest: edition.latest,
      results: [...(sheet?.results ?? []), ...edition.results],
    });
    earlier = edition;
  }
  return sheets.sort((a, b) => byTime(b.latest, a.latest));
}

/** Of the class lists pasted for other handouts, the one that has most of these pupils, if it has half of them. */
function likelyClassList(notes: Collected["notes"], tableWith: (classList: string[]) => Table): string[] {
  const lists = new Map([...notes.values()].map(({ classList = [] }) => [classList.join("\n"), classList]));
  let best = { classList: [] as string[], found: 0 };
  for (const classList of lists.values()) {
    if (classList.length === 0) continue;
    const { pupils, missing } = tableWith(classList);
    const found = classList.length - missing.length;
    if (2 * found >= pupils.length && found > best.found) best = { classList, found };
  }
  return best.classList;
}

interface Options {
  counted: Counted;
  /** What was typed is then letters that were tried, and no misspelling. */
  guessesLetters?: boolean;
}

export function tableOf(
  engine: Bindings,
  sheet: Sheet,
  allNotes: Collected["notes"],
  { counted, guessesLetters }: Options,
): ClassTable {
  const { results, latest } = sheet;
  const notes = allNotes.get(latest.list.key) ?? noNotes;
  const choices = { ...notes, language: latest.list.language, counted };
  const namesOnly = results.map((result) => ({ ...result, tries: [] }));
  const classList =
    notes.classList ?? likelyClassList(allNotes, (classList) => tabulate(engine, namesOnly, { ...choices, classList }));
  const table = tabulate(engine, results, { ...choices, classList });

  const pupils = table.pupils.map(({ reports, columns, ...pupil }): Pupil => {
    const counted = results[pupil.counted] as Result;
    const tries: Pupil["tries"] = [];
    for (const [place, column] of columns.entries()) if (column >= 0) tries[column] = counted.tries[place];
    const own = reports.map((place) => results[place] as Result);
    return { ...pupil, id: (own[0] as Result).id, results: own.sort(byTime), counted, tries };
  });
  if (guessesLetters) for (const word of table.words) word.misspellings = [];
  return { ...table, sheet, pupils, notes, classList, missing: table.missing.map((place) => classList[place] ?? "") };
}
