// Reads what people type: lists with numbers or bullets, runs of words, and words with their clues.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import {
  filled,
  firstItemsOf,
  type Grid,
  isHeading,
  isPhrase,
  type Line,
  longestWorthReading,
  sampleLength,
  sampleLines,
  share,
  split,
  tidy,
  unquoted,
  withinLimit,
} from "./grid.ts";
import { looksLikeTitle } from "./heading.ts";
import { notesAmong } from "./notes.ts";

/** Word's bullets are in the private use area, but for "o". */
export const marker =
  /^(?:[•·‣⁃→■-◿☐-☒✓-➿\uF000-\uF0FF]|[-*+>–—]\s|o\t|\(?\p{Nd}{1,7}(?:[)）、]|[.．]-?(?![\d,;]))|\(?[a-z]\)\s)\s*/u;

/** "1 cat", "1 - cat" and "A. cat" are numbered only in a list that counts: think of "E. coli". */
const bareMarker = /^(?:\p{Nd}{1,7}(?:\s?[-–:]|\s)|[a-z]\.|[ivx]{1,5}\.)\s*/iu;
const counting = /^[1١ai][-.:\s].*\n+(?:[2٢b]|ii)[-.:\s]/im;
const innerMarker = /\s(?=[•\uF0B7]|\p{Nd}{1,3}[.)]\s?\p{L})/u;

/** A dash, equals sign, arrow or Quizlet's custom separator. A hyphen counts only before a space. */
export const dash = /\t|\s?(?:[-=]{1,2}>|(?!\/-\p{L})[-#*~|:=@$%_/]{2,5}|[=→|—]|(?<!\d)–|-\s)/u;
/** A slip of the space bar, in a list whose other lines have a dash. */
const looseDash = /(?<![,/])\s-(?=\p{L})/u;
export const colon = /[:：](?!\d\d)/;
const comma = /[,;，、،؛；]/;
/** Not one inside brackets, nor the one in "heureux, -euse". */
const commaBetweenWords = /[,;，、،؛；](?![^()]{0,60}\)| -\p{L})/u;
/** Only a sentence ends its list this way. Elsewhere, think of "fish and chips". */
const lastTwo = /,? (?:and|&|y|et|und|e) ([^,.]{1,40})\.$/;

/** The text with whatever is in brackets or quotes blanked out, for finding separators. */
export const masked = (text: string): string =>
  text.replace(/\([^()\n]*\)|"[^"]*"/g, (inner) => "x".repeat(inner.length));

function cut(text: string, ...separators: RegExp[]): [string, string] | undefined {
  const start = masked(text.slice(0, longestWorthReading));
  for (const separator of separators) {
    const found = separator.exec(start);
    if (found?.index) return [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  }
  return undefined;
}

/** In "otter: swims – fast" the first separator is the one. */
function wordAndClue(text: string): [string, string] | undefined {
  const [atDash, atColon] = [cut(text, /\t/, dash), cut(text, colon)];
  return atColon && atColon[0].length < (atDash?.[0].length ?? Infinity) ? atColon : atDash;
}

function itemsIn(text: string): string[] {
  const items = split(text, commaBetweenWords);
  const isSentence = items.length > 2 && text.endsWith(".") && !items.slice(0, -1).some(isPhrase);
  return isSentence ? split(text.replace(lastTwo, ",$1"), commaBetweenWords) : items;
}

/** Cards that share one line, as in "cat,chat;dog,chien", where two separators take turns. */
function cardsIn(text: string): string[] {
  const start = masked(text.slice(0, longestWorthReading));
  const [inner = "", ...others] = new Set(start.match(/\s[-–]\s|[\t,;:|=#*~@$%]+/g));
  for (const outer of others) {
    const pieces = filled(start.split(outer).map(tidy));
    const whole = start.split(outer).filter((piece) => piece.includes(inner));
    if (whole.length < 2 || whole.length < pieces.length * 0.6) continue;
    const cards: string[] = [];
    for (const piece of split(text, outer)) {
      if (piece.includes(inner)) cards.push(piece.replace(inner, "\t"));
      else if (piece.trim()) cards.push((cards.pop() ?? "") + outer + piece);
    }
    return cards;
  }
  return [text];
}

export async function freeTextGrid(text: string, pace: Pace): Promise<Grid> {
  const sample = text.slice(0, sampleLength);
  const starts = filled(sample.split("\n").map((line) => line.trim()));
  const isOneLine = !text.trim().includes("\n");
  const listMarker = counting.test(starts.join("\n"))
    ? bareMarker
    : share(starts, (line) => /^[-*]/.test(line)) > 0.6
      ? /^[-*]/
      : marker;
  const hasColonPairs = share(starts, (line) => cut(line, colon)?.[1]) > 0.5;
  const hasDashPairs = share(starts, (line) => cut(line, dash)?.[1]) > 0.5;

  const lines: Line[] = [];
  const add = (written: string, line: number): void => {
    const body = written.replace(marker.test(written) ? marker : listMarker, "").trim();
    if (!body) return;
    const isMarked = body !== written;
    const pair = wordAndClue(body) ?? (hasDashPairs ? cut(body, looseDash) : undefined);
    const lacksClue = hasColonPairs && lines.length > 0 && pair?.[1] === "";
    const isTitle = !isMarked && !lacksClue && isHeading(body);
    const cells = pair && !isTitle ? pair.map((cell) => unquoted(tidy(cell))) : [body];
    const items = pair || isTitle ? undefined : itemsIn(body);
    withinLimit(lines).push({ cells, line, text: body, isMarked, isTitle, items });
  };

  const pieces: [text: string, line: number][] = [];
  await forEachInSlices(
    split(text, "\n"),
    (raw, index) => {
      let rest = raw.trim();
      if (!rest) return;
      const [label = "", run = ""] = cut(rest, colon) ?? [];
      const isRun = /^\s*1[.)]/.test(run) || (!colon.test(run) && run.split(comma, 3).length > 2);
      if (isRun && (isOneLine || looksLikeTitle(label))) {
        pieces.push([`${label}:`, index + 1]);
        rest = run.trim();
      }
      // A number inside a clue starts no new entry, unless the next entry has a clue too.
      const numbered = marker.test(rest) ? split(rest, innerMarker) : [];
      const isShared = numbered.length > 1 && (!wordAndClue(tidy(numbered[0] ?? "")) || wordAndClue(numbered[1] ?? ""));
      for (const piece of isShared ? numbered : isOneLine ? cardsIn(rest) : [rest]) {
        withinLimit(pieces).push([piece.trim(), index + 1]);
      }
    },
    pace,
  );
  await forEachInSlices(pieces, ([piece, line]) => add(piece, line), pace);

  const notes = notesAmong(lines);
  const judged = lines.slice(0, sampleLines).filter((line) => !notes.has(line));
  const plain = judged.filter(({ items }) => items);
  const runs = plain.map(firstItemsOf);
  const several = runs.filter((run) => run.length > 1);
  const holdsPhrases = share(several, (run) => run.length < 5 && run.some(isPhrase)) >= 0.4;
  const arePairs =
    several.length > 1 &&
    !runs.slice(1).some(([only = "", second]) => !second && isPhrase(only)) &&
    several.length >= (judged.length - 1) * 0.8 &&
    share(several, ([word = ""]) => isPhrase(word)) < 0.3 &&
    share(plain, ({ cells }) => /[,;]$/.test(cells[0] ?? "")) < 0.3 &&
    (holdsPhrases || share(several, (run) => run.length === 2) > 0.6);
  if (arePairs) {
    await forEachInSlices(
      lines,
      (line) => {
        const pair = line.items && cut(line.cells[0] ?? "", /;/, comma);
        if (pair) line.cells = pair.map((cell) => unquoted(tidy(cell)));
      },
      pace,
    );
  }
  return { lines, notes, isFreeText: true, allAreWords: !arePairs && (isOneLine || !holdsPhrases) };
}
