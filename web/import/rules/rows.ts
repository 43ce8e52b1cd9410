// The rules that label each row, in the order that `labelRows` gives. A row takes the label of the first rule that gives one.
import type { Pace } from "../../platform/slices.ts";
import { asGlossary, findRuns } from "../split/runs.ts";
import { filled, firstCell, isSingle, most, openRows, type Row, sampleOf, type Table } from "../table.ts";
import { endsSentence, isPhrase, startsCapital, startsSmall, wordCount, wrapsOn } from "../text.ts";
import { headerIn, headerSearchRows } from "./header.ts";
import { isLetter, letterRules } from "./letter.ts";
import { applyRules, type RowRule } from "./rule.ts";
import { findList, hasColon, hasTitleForm, type List } from "./shape.ts";
import { hasTitleWord, isNumberedTitle, titleWordIn } from "./vocabulary.ts";

/** The oddness at which a row stands out. One weak sign is common among entries. With a clue or commas, so are two. */
const standsOut = ({ shape }: Row): number => (shape === "pair" || shape === "run" ? 3 : 2);

/** "Spelling words for Friday:" is a heading, and "Here are the new ones:" is a remark. */
const isWordy = ({ text }: Row): boolean => wordCount(text) > 4 && !isNumberedTitle(text);

/** A row of column names is a header, wherever it comes again, and what is above it is titles: "Word, Clue". */
const header: RowRule = {
  name: "header",
  prepare: (rows) => {
    const at = headerIn(rows);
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
    const hasColonPairs = isTyped && most(sampleOf(rows), (row) => !isSingle(row) && hasColon(row) && !row.runLabel);
    return (row, place) => {
      const isComment = /^#+ /.test(row.text) && (isTyped || isSingle(row));
      if (!isComment && (row.isMarked || !isSingle(row) || !/[:：]$/.test(row.text))) return false;
      // Among lines like "cat: chat", "bee:" is a word whose clue is still to come.
      if (hasColonPairs && place > 0 && !row.followsGap && !isComment) return false;
      return isWordy(row) && !isComment ? "note" : "title";
    };
  },
};

/** "Reminder: bring your book" has the shape of a word with its clue, and a greeting in any language ends in a comma. */
function isProse({ shape, text }: Row, list: List): boolean {
  if (shape === "pair" && list.shape !== "pair") return isPhrase(text);
  return shape === "sentence" || (shape !== "run" && endsSentence(text)) || (shape === "word" && /\s.*,$/.test(text));
}

/** A sentence that stands out is a note, and so is the line that it wraps onto or a name below it: "Test on Friday!". */
const remark = (list: List): RowRule => ({
  name: "remark",
  isGuess: true,
  prepare: (rows, table) => {
    const inLetter = isLetter(table);
    return (row, place) => {
      const { text, shape, followsGap } = row;
      const [above, below] = [rows[place - 1], rows[place + 1]];
      if (list.isNumbered ? row.isMarked : list.shape === "sentence") return false;
      if (above?.label && !followsGap && wrapsOn(above.text) && (isPhrase(text) || endsSentence(text))) return "note";
      if (shape !== "sentence" && (!table.isTyped || startsSmall(text) || hasTitleForm(row))) return false;
      const isName = inLetter && !below && shape === "word" && (above?.label || list.oddness(row) >= standsOut(row));
      if (isName) return "note";
      const isApart = !followsGap && below?.followsGap && shape !== list.shape;
      const signs = [inLetter, isApart, shape === "sentence" && isWordy(row)].filter(Boolean).length;
      return isProse(row, list) && list.oddness(row) + signs >= standsOut(row) && "note";
    };
  },
});

/** A heading has no number, and no small first letter unless it has a title's form or numbers follow. */
function canBeHeading(row: Row, below: Row | undefined, { isNumbered }: List, { isTyped, rows }: Table): boolean {
  if (row.isMarked || row.runLabel) return false;
  if (startsSmall(row.text) && !hasTitleForm(row) && !(row === rows[0] && below?.isMarked)) return false;
  if (row.shape === "word") return true;
  if (isTyped || isSingle(row))
    return hasTitleForm(row) || hasTitleWord(firstCell(row)) || (isNumbered && row === rows[0]);
  // A Unit column may give each unit's name once, beside its first word.
  return hasTitleForm(row) && filled(row.cells).length === 2 && Boolean(below?.cells[row.cells.findIndex(Boolean)]);
}

/** The lines that open a block: one with a gap on each side, or two or more with a capital over small letters. */
function blockOpeners(rows: Row[]): Set<Row> {
  const opening = (test: (row: Row, below: Row, next?: Row) => unknown): Row[] =>
    rows.filter((row, place) => {
      const below = rows[place + 1];
      return (place === 0 || row.followsGap) && below && test(row, below, rows[place + 2]);
    });
  const alone = opening((_, below, next) => below.followsGap && next && !next.followsGap);
  const capitals = opening((row, below) => !below.followsGap && startsCapital(row.text) && startsSmall(below.text));
  return new Set(capitals.length > 1 ? alone.concat(capitals) : alone);
}

/** A short line that stands out, or opens a block, is a heading: "Challenge words" among numbered lines. */
const heading = (list: List): RowRule => ({
  name: "heading",
  isGuess: true,
  prepare: (rows, table) => {
    const openers = blockOpeners(rows);
    let hasPlainHeading = false;
    return (row, place) => {
      const [above, below] = [rows[place - 1], rows[place + 1]];
      if (!canBeHeading(row, below, list, table)) return false;
      // Opening a block is a strong sign.
      if (list.oddness(row) + (openers.has(row) ? 2 : 0) < standsOut(row)) return false;
      // With nothing below it to head, a line of several words is a name or a remark.
      if (!below) return above && row.text.includes(" ") && (row.followsGap || list.isNumbered) && "note";
      // Inside a list, "New York" is a name or a word that lacks its clue, unless a heading like it came before.
      const isPlain = !hasTitleWord(firstCell(row)) && !hasTitleForm(row);
      const gapTells = list.shape !== "word" || row.text.includes(" ");
      const isSetApart = openers.has(row) || list.isNumbered || (row.followsGap && gapTells);
      if (isPlain && above && !above.label && !isSetApart && !hasPlainHeading) return false;
      hasPlainHeading ||= isPlain;
      return isWordy(row) && !titleWordIn(row.text) ? "note" : "title";
    };
  },
});

/** Before the list begins, a line above a heading is a title if it differs at all: "Riverside School". */
const topMatter = ({ oddness }: List): RowRule => ({
  name: "top-matter",
  isGuess: true,
  prepare: (_, { rows }) => {
    const top = rows.slice(0, headerSearchRows);
    const begins = top.findIndex(
      (row) => !row.label && (row.shape !== "word" || startsSmall(row.text) || !oddness(row)),
    );
    const lastHeading = top.slice(0, Math.max(begins, 0)).findLastIndex(({ label }) => label);
    const above = new Set(top.slice(0, lastHeading + 1));
    return (row) => above.has(row) && "title";
  },
});

/** Two words after a label are doubtful, since they may be its meanings: "Owls - cat, dog", but "Hund - dog, hound". */
const shortRun: RowRule = {
  name: "short-run",
  isGuess: true,
  prepare:
    () =>
    ({ runLabel, items }) =>
      Boolean(runLabel && items?.length === 2 && !titleWordIn(runLabel)) && "entry",
};

/** A row above an export's header is a title that someone has added: "Week 4". */
const aboveExport: RowRule = {
  name: "above-export",
  prepare:
    (_, { headerLine = 0 }) =>
    ({ line }) =>
      line < headerLine && "title",
};

/** An export's first row is doubtful if it has one field and most have more, since someone may have typed a title in: "Week 4". */
const addedTitle: RowRule = {
  name: "added-title",
  isGuess: true,
  prepare:
    (rows, { isExact }) =>
    (row, place) =>
      place === 0 && !isExact && isSingle(row) && most(sampleOf(rows), (other) => !isSingle(other)) && "entry",
};

/** Every other row is an entry: "cat". */
const entry = (name: string): RowRule => ({ name, prepare: () => () => "entry" });

/**
 * An entry is doubtful if it has another shape than the list's: "yak" after "2. dog". So is one that differs at all and
 * opens the list, reads like a remark, or could be one more of the list's headings.
 */
const oddEntry = (list: List): RowRule => ({
  name: "odd-entry",
  isGuess: true,
  prepare: (rows, table) => {
    const hasHeadings = table.rows.some(
      ({ label }, place) => label === "title" && place > 0 && !table.rows[place - 1]?.label,
    );
    return (row, place) => {
      const above = rows[place - 1];
      // A run with no label may wrap, and leave its last word on a line of its own.
      const endsRun = list.shape === "run" && row.shape === "word" && above && !above.runLabel;
      const isAllowed = list.isNumbered ? row.isMarked : endsRun;
      const isSuspect = !above || (row.shape === "word" && (hasHeadings || isPhrase(row.text)));
      const isOdd = row.shape === list.shape ? isSuspect && list.oddness(row) > Number(row.followsGap) : !isAllowed;
      return isOdd && "entry";
    };
  },
});

/** Labels every row. Headings all come out as "title": outline.ts tells those that name groups. */
export async function labelRows(table: Table, pairsLines: boolean | undefined, pace: Pace): Promise<void> {
  if (table.known) return applyRules([aboveExport, addedTitle, entry("format")], table, pace);
  await applyRules(letterRules, table, pace);

  const glossary = table.isTyped && asGlossary(openRows(table));
  table.isGlossary = Boolean(glossary);
  if (glossary && pairsLines !== false) {
    table.rows = table.rows
      .filter(({ label }) => label)
      .concat(glossary)
      .sort((a, b) => a.line - b.line);
  }
  if (glossary) return applyRules([entry("glossary")], table, pace);
  if (table.isTyped) await findRuns(table, pace);

  await applyRules([header, markedHeading], table, pace);
  const list = await findList(table, pace);
  await applyRules(
    [remark(list), heading(list), topMatter(list), shortRun, oddEntry(list), entry("list")],
    table,
    pace,
  );
}
