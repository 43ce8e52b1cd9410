// Decides what the commas of typed lines mean, and whether clues stand on lines of their own. It runs once an email's
// own lines are labelled, since their commas and colons would mislead it.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { hasTitleWord, titleWordIn } from "../rules/vocabulary.ts";
import { filled, most, nearlyAll, openRows, type Row, sampleOf, share, type Table } from "../table.ts";
import { endsSentence, isPhrase, split, startsSmall, tidy, unquoted, wordCount } from "../text.ts";
import { comma, cut } from "./separators.ts";

/** Only a sentence ends its list this way. Elsewhere, think of "fish and chips". */
const lastTwo = /,? (?:and|&|y|et|und|e) ([^,.]{1,40})\.$/;

function itemsIn(text: string): string[] {
  const items = split(text, comma);
  if (items.length < 2 || !text.endsWith(".")) return items;
  const listed = split(text.replace(lastTwo, ",$1").replace(/\.$/, ""), comma);
  // With one comma, "Sit down, read and sign." is a sentence unless it lists single words.
  return items.length > 2 || listed.every((item) => wordCount(item.trim()) === 1) ? listed : items;
}

const firstItemsIn = (text = ""): string[] => filled(sampleOf(itemsIn(text)).map(tidy));

/** Two items may be a word and its clue, or two halves of a sentence. Three or more, mostly short, are a run. */
const isRun = (items: string[]): boolean => items.length > 2 && share(items, isPhrase) < 0.5;

/**
 * "Owls: cat, dog, ant" is a labelled run if its label is a title's word, if most lines with a clue are runs, or if
 * all of them have two short items. A label in small letters is likelier a word: "big: large, huge, vast".
 */
function labelTest(sample: Row[]): (row: Row) => boolean {
  const clues = filled(sample.map(({ cells }) => cells[1] ?? "")).map(firstItemsIn);
  const areShort = (items: string[]): boolean => items.length > 1 && !items.some(isPhrase);
  const areUsual = most(clues, isRun) || (clues.length > 1 && clues.every(areShort));
  return ({ cells: [label = "", rest, third] }) => {
    if (!rest || third || comma.test(label)) return false;
    const items = firstItemsIn(rest);
    const isTitle = Boolean(titleWordIn(label));
    if (startsSmall(label)) return isRun(items) && (sample.length === 1 || (areUsual && isTitle));
    return (areUsual || isTitle) && comma.test(rest) && (isRun(items) || !items.some(isPhrase));
  };
}

/** "cat, chat" over "dog, chien": nearly every line has a comma, after a short word and before one word or a phrase. */
function areCommaPairs(sample: Row[]): boolean {
  const lines = sample.filter(({ cells }) => cells.length === 1).map(({ cells: [text = ""] }) => text);
  const several = lines.map(firstItemsIn).filter(({ length }) => length > 1);
  const hasBarePhrase = lines.slice(1).some((text) => !comma.test(text) && isPhrase(text));
  // One line may be a title, and a word in five may lack its clue.
  const areNearlyAll = several.length > 1 && several.length >= (sample.length - 1) * 0.8;
  // A clue may have a few commas of its own.
  const isPair = (items: string[]): boolean =>
    !isPhrase(items[0] ?? "") && (items.length === 2 || (items.length < 5 && items.some(isPhrase)));
  return areNearlyAll && !hasBarePhrase && most(several, isPair) && share(lines, (text) => /[,;]$/.test(text)) < 0.5;
}

/** Gives each line that can be a run its items, and says whether to read them so. */
export async function findRuns(table: Table, pace: Pace): Promise<void> {
  const rows = openRows(table);
  const sample = sampleOf(rows);
  const isLabelled = labelTest(sample);
  // Where most labels are as plain as "Red group", the words after them need no commas.
  const isGroup = ({ cells: [label = "", rest, third] }: Row): boolean =>
    Boolean(rest) && !third && hasTitleWord(label);
  const areGroups = sample.length > 1 && most(sample, isGroup);
  const hasCommas = sample.some((row) => isGroup(row) && comma.test(row.text));
  const arePairs = areCommaPairs(sample);
  let wordRuns = 0;
  let sayings = 0;
  await forEachInSlices(
    rows,
    (row, place) => {
      const [text = "", rest] = row.cells;
      if (isLabelled(row) || (areGroups && isGroup(row))) {
        row.runLabel = text;
        row.items = areGroups && !hasCommas ? split(rest ?? "", " ") : itemsIn(rest ?? "");
        wordRuns++;
      } else if (rest === undefined && comma.test(text)) {
        const items = firstItemsIn(text);
        const canBeProse = rows.length > 1 && !isRun(items);
        if (canBeProse && endsSentence(text) && isPhrase(text) && !arePairs) return;
        row.items = itemsIn(text);
        // A labelled run that ends in a comma goes on in the next line.
        if (rows[place - 1]?.text.endsWith(",")) row.runLabel = rows[place - 1]?.runLabel;
        if (canBeProse && items.some(isPhrase) && !text.endsWith(",")) sayings++;
        else wordRuns++;
        if (arePairs) row.cells = (cut(text, /;/) ?? cut(text, comma) ?? [text]).map((cell) => unquoted(tidy(cell)));
      }
    },
    pace,
  );
  table.holdsRuns = !arePairs && wordRuns > sayings;
}

/**
 * The rows joined in twos, after a title if their number is odd, when short lines and phrases take turns or every two
 * lines stand apart. Undefined otherwise.
 */
export function asGlossary(rows: Row[]): Row[] | undefined {
  const titles = rows.slice(0, rows.length % 2);
  const sample = sampleOf(rows.slice(titles.length));
  const words = sample.filter((_, place) => place % 2 === 0);
  const clues = sample.filter((_, place) => place % 2 === 1);
  const isWord = ({ cells: [text = "", clue] }: Row): boolean => !clue && !comma.test(text) && !isPhrase(text);
  const areDefined =
    words.length > 1 &&
    nearlyAll(clues, (row) => !row.isMarked && isPhrase(row.text) && !isRun(firstItemsIn(row.text)));
  const standInTwos =
    words.length > 2 &&
    words.slice(1).every((row) => row.followsGap) &&
    clues.every((row) => !row.followsGap && isWord(row));
  if (!nearlyAll(words, isWord) || !(areDefined || standInTwos)) return undefined;

  const joined = titles.map((row): Row => ({ ...row, label: "title", rule: "glossary" }));
  for (let place = titles.length; place < rows.length; place += 2) {
    const [word, clue] = rows.slice(place, place + 2) as [Row, Row];
    joined.push({ ...word, text: `${word.text} ${clue.text}`, cells: [tidy(word.cells[0] ?? ""), clue.text] });
  }
  return joined;
}
