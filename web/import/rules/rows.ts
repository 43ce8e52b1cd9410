// The rules that label each row, in the order that `labelRows` gives. A row takes the label of the first rule that gives one.
import type { Pace } from "../../platform/slices.ts";
import { asGlossary, findRuns } from "../split/runs.ts";
import { filled, isSingle, most, openRows, type Row, sampleOf, type Table } from "../table.ts";
import { endsSentence, isPhrase, startsCapital, startsSmall, wordCount } from "../text.ts";
import type { Options } from "../types.ts";
import { headerSearchRows, isHeader, isLoneHeader, namesIn } from "./header.ts";
import { isLetter, letterRules } from "./letter.ts";
import { applyRules, type RowRule } from "./rule.ts";
import { findList, hasTitleForm, type List, type Shape } from "./shape.ts";
import { isNumberedTitle, languageNamed, roleNamed, titleWordIn } from "./vocabulary.ts";

/** A row stands out if it differs from the list in this many ways. One difference is common among entries: a name has a capital, and a word may lack its clue. Two are not. */
const standsOut = 2;

/** "Spelling words for Friday:" is a heading, and "Here are the new ones:" is a remark. */
const longestHeading = 4;

/** Mail programs break lines at about 72 characters, and a word may be a dozen long. */
const wrappedLength = 60;

const count = (...signs: unknown[]): number => signs.filter(Boolean).length;

const isWordy = ({ text }: Row): boolean => wordCount(text) > longestHeading && !isNumberedTitle(text);

/** Whether the row names a column by one word that the cell below does not look like: "Word" over "cat". */
function namesColumn(row: Row, below: Row | undefined, isFirst: boolean): boolean {
  return sampleOf(row.cells).some((cell, column) => {
    const role = cell.includes(" ") ? undefined : roleNamed(cell);
    // A bare "word" over "work" and "worm" is a spelling, but a program puts its header in quotes.
    if (role === "word" && isFirst && isSingle(row) && !/^\p{Ll}/u.test(row.text)) return true;
    const isName = role === "word" || (isFirst && (role === "clue" || (!isSingle(row) && languageNamed(cell))));
    return isName && startsCapital(cell) && !startsCapital(below?.cells[column]);
  });
}

/** A row of column names is a header, wherever it comes again, and what is above it is titles: "Word, Clue". */
const header: RowRule = {
  name: "header",
  prepare: (rows) => {
    const top = rows.slice(0, Math.min(headerSearchRows, Math.max(1, rows.length - 1)));
    const at = top.findIndex((row, place) => {
      const above = top.slice(0, place);
      if (row.isMarked || above.some(({ isMarked }) => isMarked)) return false;
      // Below rows of several cells, such as "Class, 4B", it takes more to be believed.
      const isBelieved =
        above.every(isSingle) || row.followsGap || ["word", "clue"].every((name) => namesIn(row.cells).has(name));
      if (isHeader(row.cells)) return isBelieved && (rows.length > 1 || isLoneHeader(row.cells));
      const isUnderTitle =
        place === 0 || (place === 1 && above.every((title) => isSingle(title) && !startsSmall(title.text)));
      return isUnderTitle && rows.length > 1 && namesColumn(row, rows[place + 1], place === 0);
    });
    const names = rows[at];
    return (row, place) => {
      if (place < at) return endsSentence(row.text) || (isWordy(row) && row.text.endsWith(":")) ? "note" : "title";
      return (place === at || (names && !isSingle(names) && row.text === names.text)) && "header";
    };
  },
};

/** A line that ends in a colon or starts with # is a heading, or a note if it is long: "Pets:". */
const markedHeading: RowRule = {
  name: "marked-heading",
  prepare: (rows, { isTyped }) => {
    const hasColonPairs =
      isTyped && most(sampleOf(rows), (row) => !isSingle(row) && /[:：]/.test(row.text) && !row.runLabel);
    return (row, place) => {
      const isComment = /^#+ /.test(row.text) && (isTyped || isSingle(row));
      if (!isComment && (row.isMarked || !isSingle(row) || !/[:：]$/.test(row.text))) return false;
      // Among lines like "cat: chat", "bee:" is a word whose clue is still to come.
      if (hasColonPairs && place > 0 && !row.followsGap && !isComment) return false;
      return isWordy(row) && !isComment ? "note" : "title";
    };
  },
};

/** A sentence that stands out is a note, with the lines that it wraps onto: "Test on Friday!". */
const remark = ({ shape: listShape, shapes, isStructured, isNumbered, differences }: List): RowRule => ({
  name: "remark",
  isGuess: true,
  prepare: (rows, table) => {
    const inLetter = isLetter(table);
    return (row, place) => {
      const [shape, above] = [shapes.get(row), rows[place - 1]];
      const isOfList = isNumbered ? row.isMarked : listShape === "sentence";
      if (isOfList) return false;
      const isWrapped =
        above?.label && !row.followsGap && above.text.length >= wrappedLength && !endsSentence(above.text);
      if (isWrapped && (isPhrase(row.text) || endsSentence(row.text))) return "note";
      if (shape === "sentence") {
        return (
          differences(row) + count(true, isStructured && table.isTyped, isWordy(row), inLetter) >= standsOut && "note"
        );
      }
      const below = rows[place + 1];
      if (!table.isTyped || startsSmall(row.text) || hasTitleForm(row)) return false;
      const isName = inLetter && !below && above?.label && isSingle(row) && !row.items;
      if (isName) return "note";
      // "Reminder: bring your book" has the shape of a word with its clue, and "Good luck!" that of a word.
      const isDisguised =
        shape === "pair" && listShape !== "pair" ? isPhrase(row.text) : shape !== "run" && endsSentence(row.text);
      const isApart = row.followsGap || below?.followsGap;
      // Among words with clues, only a letter has remarks of this shape.
      if (shape === "pair" && listShape === "pair")
        return isDisguised && inLetter && differences(row) >= standsOut && "note";
      const signs = count(inLetter, isApart && !row.followsGap);
      return isDisguised && (inLetter || isApart) && differences(row) + signs >= standsOut && "note";
    };
  },
});

/** A heading is a short line with no number, clue or small first letter, unless it has a title's form. */
function canBeHeading(row: Row, shape: Shape | undefined, below: Row | undefined, { isTyped, rows }: Table): boolean {
  if (row.isMarked || row.runLabel) return false;
  if (!hasTitleForm(row))
    return shape === "word" && (!startsSmall(row.text) || (row === rows[0] && Boolean(below?.isMarked)));
  if (isTyped || isSingle(row)) return true;
  // A Unit column may give each unit's name once, beside its first word.
  return filled(row.cells).length === 2 && Boolean(below?.cells[row.cells.findIndex(Boolean)]);
}

/** A short line that stands out is a heading: "Challenge words" among numbered lines. */
const heading = ({ shape: listShape, shapes, isStructured, isNumbered, differences }: List): RowRule => ({
  name: "heading",
  isGuess: true,
  prepare: (rows, table) => {
    // Where a list of pairs starts with no heading, a lone cell further down is a word that lacks its clue.
    const shapeTells = listShape !== "pair" || rows.slice(0, 1).every(isSingle);
    // In the same way, a lone word with a capital is a name or a German noun, unless the list opens with one like it.
    const capitalTells = listShape !== "word" || (startsCapital(rows[0]?.text) && !startsCapital(rows[1]?.text));
    return (row, place) => {
      const [shape, below] = [shapes.get(row), rows[place + 1]];
      if (!canBeHeading(row, shape, below, table)) return false;
      const hasSeveralWords = row.text.includes(" ");
      const hasOtherShape = shape !== listShape && (shapeTells || row.followsGap);
      const isPlainlyOther =
        hasOtherShape && isStructured && (isNumbered || (hasSeveralWords && (table.isTyped || place === 0)));
      const standsAlone = (place === 0 || row.followsGap) && below?.followsGap && rows[place + 2]?.followsGap === false;
      if (!standsAlone && !capitalTells && !hasSeveralWords && !hasTitleForm(row)) return false;
      if (!standsAlone && differences(row) + count(hasOtherShape, isPlainlyOther) < standsOut) return false;
      if (below) return isWordy(row) && !titleWordIn(row.text) ? "note" : "title";
      // With nothing below it to head, a line of several words is a name or a remark.
      return place > 0 && hasSeveralWords && (row.followsGap || isNumbered) && "note";
    };
  },
});

/** Before the list begins, a line above a heading is a title if it differs at all: "Riverside School". */
const topMatter = ({ shapes, differences }: List): RowRule => ({
  name: "top-matter",
  isGuess: true,
  prepare: (_, { rows }) => {
    const top = rows.slice(0, headerSearchRows);
    const begins = top.findIndex(
      (row) => !row.label && (shapes.get(row) !== "word" || startsSmall(row.text) || !differences(row)),
    );
    const lastHeading = top.slice(0, Math.max(begins, 0)).findLastIndex(({ label }) => label);
    const above = new Set(top.slice(0, lastHeading + 1));
    return (row) => above.has(row) && "title";
  },
});

/** Every other row is an entry: "cat". */
const entry = (name: string): RowRule => ({ name, prepare: () => () => "entry" });

/** An entry is doubtful if it has another shape than the list's, or opens the list and differs from it. */
const oddEntry = ({ shape: listShape, shapes, isNumbered, differences }: List): RowRule => ({
  name: "odd-entry",
  isGuess: true,
  prepare: () => (row, place) => {
    const shape = shapes.get(row);
    const fits = shape === listShape || (row.isMarked && isNumbered) || (listShape === "run" && shape === "word");
    return (!fits || (place === 0 && differences(row) > count(row.followsGap))) && "entry";
  },
});

/** Labels every row. Headings all come out as "title": outline.ts tells those that name groups. */
export async function labelRows(table: Table, chosen: Partial<Options>, pace: Pace): Promise<void> {
  if (table.known) return applyRules([entry("format")], table, pace);
  await applyRules(letterRules, table, pace);

  const glossary = table.isTyped && asGlossary(openRows(table));
  table.isGlossary = Boolean(glossary);
  if (glossary && chosen.pairsLines !== false) {
    table.rows = table.rows
      .filter(({ label }) => label)
      .concat(glossary)
      .sort((a, b) => a.line - b.line);
  }
  if (glossary) return applyRules([entry("glossary")], table, pace);
  if (table.isTyped) await findRuns(table, pace);

  await applyRules([header, markedHeading], table, pace);
  const list = await findList(table, pace);
  await applyRules([remark(list), heading(list), topMatter(list), oddEntry(list), entry("list")], table, pace);
}
