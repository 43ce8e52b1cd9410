// Splits typed text into rows: takes off numbers and bullets, and parts each word from its clue.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { isDate } from "../rules/vocabulary.ts";
import { filled, most, type Row, sampleOf, share, type Table } from "../table.ts";
import {
  emoji,
  endsSentence,
  isPhrase,
  longestWorthReading,
  masked,
  phoneticSign,
  split,
  startOf,
  startsSmall,
  tidy,
  unquoted,
  withinLimit,
  wrapsOn,
} from "../text.ts";
import { chatStamp, colon, cut, dash, marker } from "./separators.ts";

/** "1 cat", "2b cat" and "A. cat" are numbered only in a list that counts: think of "E. coli". */
const bareNumber = /^(?:\p{Nd}{1,7}[a-f]?(?:\s?[-–:]|\s)|[A-Za-z]\.|[ivxIVX]{1,5}\.)\s*/u;
const counting = /^(?:[1١]a?|[ai])[-.:\s].*\n(?:[2٢]a?|1?b|ii)[-.:\s]/im;
const leadingSign = new RegExp(`^(?:[-*]|${emoji})`, "u");
const innerMarker = /\s(?=[•\uF0B7]|\p{Nd}{1,3}[a-f]?[.)]\s?\p{L})/u;

/** Separators that count only where most lines have them: a wide gap, and a change to or from Latin letters. */
const weakSeparators = [
  /(?<=^\S+(?: \S+)+) {2,}(?!.* {2})|(?<=^\S+) {2,}(?=\S+(?: \S+)+$)|(?<=^\S+) {4,}(?=\S+$)/,
  /(?<=^[^a-z]*[^\P{L}\p{sc=Latn}]\p{M}?) (?=\p{sc=Latn})|(?<=^[\p{sc=Latn} ]+) (?=[^\P{L}\p{sc=Latn}])/u,
];

/** A slip of the space bar. */
const looseDash = /(?<![,/])\s-(?=\p{L})/u;

/** "(adj.)", "(n.m.)". */
const grammar = "\\s\\((?:[nvmf]|adj|adv|prep|noun|verb)\\.?(?: ?[mf]\\.?)?\\)";

/** With any grammar and separator after it. */
const pronunciation = new RegExp(
  `\\s(?:\\[[^[\\]]{1,60}\\]|/[^/\\s][^/]{0,60}/)(?:${grammar})?(?:\\s*[-–—:=]\\s|\\s|$)`,
);

/** A dictionary puts it between the word and its meaning: "otter (n.) a river animal". */
const partOfSpeech = new RegExp(`${grammar}\\s(?=\\p{L})`, "u");

/** What most lines do, which settles how a doubtful one is read. */
interface Habits {
  ownMarker?: RegExp;
  /** For a line that has no dash or colon. */
  ownSeparator?: RegExp;
  hasPhonetics: boolean;
}

function habitsOf(lines: string[]): Habits {
  // A sign that starts most lines is their bullet, even with no space after it. An emoji that varies is a clue.
  const signs = lines.map((line) => leadingSign.exec(line)?.[0]);
  const hasBullet = signs.some(
    (sign) => sign && signs.filter((other) => other === sign).length > Math.max(1, lines.length / 2),
  );
  const have = (separator: RegExp): boolean => most(lines, (line) => cut(line.replace(marker, ""), separator)?.[1]);
  return {
    ownMarker: counting.test(lines.join("\n")) ? bareNumber : hasBullet ? leadingSign : undefined,
    ownSeparator: have(dash) ? looseDash : lines.length > 1 ? weakSeparators.find(have) : undefined,
    hasPhonetics: lines.some((line) => phoneticSign.test(pronunciation.exec(line)?.[0] ?? "")),
  };
}

function cellsOf(body: string, { ownSeparator, hasPhonetics }: Habits): string[] {
  const spoken = hasPhonetics ? body.replace(pronunciation, "\t").trim() : body;
  const text = cut(spoken, dash, colon) ? spoken : spoken.replace(partOfSpeech, "\t");
  if (text.includes("\t")) return split(text, /\t+/).map((cell) => unquoted(tidy(cell)));
  const pair = cut(text, dash, colon) ?? (ownSeparator && cut(text, ownSeparator));
  // A lone cell keeps its runs of spaces, which may be what separates its words.
  return pair?.map((cell) => unquoted(tidy(cell))) ?? [text];
}

/** The entries of "Pets: 1. cat 2. dog". A number inside a clue starts no entry, unless that has a clue too. */
function numberedIn(line: string): string[] | undefined {
  const [label, rest = ""] = (/[:：]\s*1[.)]/.test(startOf(line)) && !marker.test(line) && cut(line, colon)) || [
    undefined,
    line,
  ];
  const pieces = marker.test(rest.trim()) ? split(rest.trim(), innerMarker) : [];
  const [first = "", second] = pieces;
  if (!second || (cut(first, dash, colon) && !cut(second, dash, colon))) return undefined;
  return label ? [`${label}:`].concat(pieces) : pieces;
}

/** The cards of "cat,chat;dog,chien", where two separators take turns. */
function cardsIn(line: string): string[] | undefined {
  const start = masked(line.slice(0, longestWorthReading));
  const [inner = "", ...others] = new Set(start.match(/\s[-–]\s|[\t,;:|=#*~@$%]+/g));
  const cardShare = (outer: string): number => share(filled(start.split(outer)), (piece) => piece.includes(inner));
  const [outer] = others.sort((a, b) => cardShare(b) - cardShare(a));
  // Not every piece need be a card, since a clue may hold the outer separator too.
  if (!outer || cardShare(outer) <= 0.5) return undefined;
  const cards: string[] = [];
  for (const piece of split(line, outer)) {
    if (piece.includes(inner)) cards.push(piece.replace(inner, "\t"));
    else if (piece.trim()) cards.push((cards.pop() ?? "") + outer + piece);
  }
  return cards;
}

/** A line is several rows if it has a chat's stamp or several numbers, or if it is the only one and holds cards. */
function piecesOf(line: string, isOnly: boolean): string[] {
  const [stamp = ""] = chatStamp.exec(line) ?? [];
  const rest = line.slice(stamp.length);
  return [stamp].concat(numberedIn(rest) ?? (isOnly && !stamp ? cardsIn(rest) : undefined) ?? rest);
}

/** Text copied from a page breaks a long clue, and its end then looks like an entry with no clue. */
const endsClue = (above: Row, { text, cells, isMarked, followsGap }: Row): boolean =>
  above.cells.length === 2 &&
  wrapsOn(above.text) &&
  cells.length === 1 &&
  !isMarked &&
  !followsGap &&
  startsSmall(text) &&
  (isPhrase(text) || endsSentence(text));

/** `numbers` has the number of each line, where that is not its place. */
export async function tableOfLines(lines: string[], pace: Pace, numbers?: number[]): Promise<Table> {
  const sample = sampleOf(lines.filter((line) => line.trim())).map((line) => startOf(line.trim()));
  const habits = habitsOf(sample);
  // Pieces are gathered first, since one line may hold a whole list and so is too much for one slice.
  const pieces: [text: string, line: number][] = [];
  const gather = (line: string, place: number): void => {
    for (const text of filled(piecesOf(line.trim(), sample.length === 1)))
      withinLimit(pieces).push([text.trim(), numbers?.[place] ?? place + 1]);
  };
  await forEachInSlices(lines, gather, pace);

  const rows: Row[] = [];
  const add = ([text, line]: [string, number], place: number): void => {
    // "12. Januar 2026" is not the twelfth entry.
    const isDated = (/\d{4}$/.test(text) && isDate(text)) || chatStamp.test(text);
    const body = isDated ? text : text.replace(marker.test(text) ? marker : (habits.ownMarker ?? marker), "").trim();
    const followsGap = line > (pieces[place - 1]?.[1] ?? line) + 1;
    const row = { line, text: tidy(text), cells: cellsOf(body, habits), isMarked: body !== text, followsGap };
    const above = rows.at(-1);
    if (above && endsClue(above, row)) {
      above.cells[1] += ` ${row.text}`;
      above.text += ` ${row.text}`;
    } else if (tidy(body)) rows.push(row);
  };
  await forEachInSlices(pieces, add, pace);
  return { rows, isTyped: true };
}
