// Splits typed text into rows: takes off numbers and bullets, and parts each word from its clue.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { isDate } from "../rules/vocabulary.ts";
import { filled, most, type Row, sampleOf, share, type Table } from "../table.ts";
import {
  emoji,
  longestWorthReading,
  masked,
  phoneticSign,
  split,
  startOf,
  tidy,
  unquoted,
  withinLimit,
} from "../text.ts";
import { colon, cut, dash, marker } from "./separators.ts";

/** "1 cat", "2b cat" and "A. cat" are numbered only in a list that counts: think of "E. coli". */
const bareNumber = /^(?:\p{Nd}{1,7}[a-f]?(?:\s?[-–:]|\s)|[A-Za-z]\.|[ivxIVX]{1,5}\.)\s*/u;
const counting = /^(?:[1١]a?|[ai])[-.:\s].*\n(?:[2٢]a?|1?b|ii)[-.:\s]/im;
const leadingSign = new RegExp(`^(?:[-*]|${emoji})`, "u");
const innerMarker = /\s(?=[•\uF0B7]|\p{Nd}{1,3}[.)]\s?\p{L})/u;

/** A slip of the space bar. */
const looseDash = /(?<![,/])\s-(?=\p{L})/u;

/** With the separator after it, if there is one. */
const pronunciation = /\s(?:\[[^[\]]{1,60}\]|\/[^/\s][^/]{0,60}\/)(?:\s*[-–—:=]\s|\s|$)/;

/** A dictionary puts it between the word and its meaning: "otter (n.) a river animal". */
const partOfSpeech = /\s\((?:n|v|adj|adv|prep|noun|verb)\.?\)\s(?=\p{L})/u;

/** What most lines do, which settles how a doubtful one is read. */
interface Habits {
  ownMarker?: RegExp;
  hasDashes: boolean;
  hasPhonetics: boolean;
}

function habitsOf(lines: string[]): Habits {
  // A sign that starts most lines is their bullet, even with no space after it. An emoji that varies is a clue.
  const signs = lines.map((line) => leadingSign.exec(line)?.[0]);
  const hasBullet = signs.some(
    (sign) => sign && signs.filter((other) => other === sign).length > Math.max(1, lines.length / 2),
  );
  return {
    ownMarker: counting.test(lines.join("\n")) ? bareNumber : hasBullet ? leadingSign : undefined,
    hasDashes: most(lines, (line) => cut(line, dash)?.[1]),
    hasPhonetics: lines.some((line) => phoneticSign.test(pronunciation.exec(line)?.[0] ?? "")),
  };
}

function cellsOf(body: string, { hasDashes, hasPhonetics }: Habits): string[] {
  const text = hasPhonetics ? body.replace(pronunciation, "\t").trim() : body;
  if (text.includes("\t")) return split(text, /\t+/).map((cell) => unquoted(tidy(cell)));
  const meaning = partOfSpeech.exec(text);
  const pair =
    cut(text, dash, colon) ??
    (hasDashes ? cut(text, looseDash) : undefined) ??
    (meaning ? [text.slice(0, meaning.index), text.slice(meaning.index + meaning[0].length)] : undefined);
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

export async function tableOfLines(lines: string[], pace: Pace): Promise<Table> {
  const sample = sampleOf(lines.filter((line) => line.trim())).map((line) => startOf(line.trim()));
  const habits = habitsOf(sample);
  const pieces: Pick<Row, "line" | "text" | "followsGap">[] = [];
  await forEachInSlices(
    lines,
    (written, index) => {
      const line = written.trim();
      if (!line) return;
      let followsGap = index > (pieces.at(-1)?.line ?? index);
      for (const text of numberedIn(line) ?? (sample.length === 1 ? cardsIn(line) : undefined) ?? [line]) {
        withinLimit(pieces).push({ line: index + 1, text: text.trim(), followsGap });
        followsGap = false;
      }
    },
    pace,
  );

  const rows: Row[] = [];
  await forEachInSlices(
    pieces,
    ({ line, text, followsGap }) => {
      const isFullDate = /\d{4}$/.test(text) && isDate(text);
      const body = isFullDate
        ? text
        : text.replace(marker.test(text) ? marker : (habits.ownMarker ?? marker), "").trim();
      if (tidy(body))
        rows.push({ line, text: tidy(text), cells: cellsOf(body, habits), isMarked: body !== text, followsGap });
    },
    pace,
  );
  return { rows, isTyped: true };
}
