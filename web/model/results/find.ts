// Finds the results in any text, such as a whole chat or mailbox.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { Unreadable as UnreadableError } from "../handout/pack.ts";
import type { Result } from "./result.ts";
import { bodyAfterMark, mark, nameInBody, resultsRoute, unpackBody } from "./text.ts";

export interface Unreadable {
  reason: "damaged" | "newer" | "too-large";
  /** Its place among all that were found, from 1. */
  place: number;
  /** The line of the text where it begins, from 1. */
  line: number;
  /** The pupil, if that much can be read. */
  name?: string;
}

export interface Found {
  /** In the order of the text. Copies are not removed. */
  results: Result[];
  unreadable: Unreadable[];
}

/** What one text may hold. The first result past either limit is named as too large, and no more are read. */
const mostResults = 20_000;
const mostJsonCharacters = 32_000_000;

/** What mail and chat programs put into the middle of a long word. */
const filler = [
  /[\s>|\p{Cf}]/u, // Line breaks, quoting and invisible characters
  /[=%][0-9A-F]{2}|=(?![0-9A-F]{2})/u, // The escapes of links and quoted-printable mail, and its soft line breaks
  /<[^<>]{1,400}>|&[\w#=\r\n]{2,12};/u, // HTML
  /\\[nr]?/u, // The escapes of JSON and Markdown
]
  .map(({ source }) => source)
  .join("|");

const fillers = new RegExp(filler, "gu");
const brokenMark = [...mark].join(`(?:${filler}){0,40}`);

/** A mark, or a link to Class results whose mark has been damaged. */
const starts = new RegExp(`${brokenMark}|#/${resultsRoute}/(?![\\w.-]{0,40}?${brokenMark})[\\w.-]{40}`, "gu");

/** How much text is searched for a body of some length. The rest of a large mailbox is then never copied. */
const reachFor = (length: number): number => 2000 + 50 * length;

/** A link in HTML comes twice: whole as its address, and then as its text, which may end early in dots. */
const isShortened = (text: string, body: string, earlierBody: string): boolean =>
  body.length < earlierBody.length && earlierBody.startsWith(body) && /^\d+\.\d+\.[\w-]*(…|\.\.\.)/.test(text);

/** The line of each offset, which must be asked for in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    return line;
  };
}

export async function resultsIn(text: string, pace: Pace = {}): Promise<Found> {
  const marks: RegExpExecArray[] = [];
  for (const match of text.matchAll(starts)) if (marks.push(match) > mostResults) break;

  const found: Found = { results: [], unreadable: [] };
  const lineOf = lineCounter(text);
  let jsonCharacters = 0;
  let isFull = false;
  let lastSoundBody = "";

  const read = ({ 0: matched, index }: RegExpExecArray, number: number): void => {
    if (isFull) return;
    // Up to the end of the next mark, which may have taken this body's last letter for its own first.
    const next = marks[number + 1];
    const stretch = text.slice(index + matched.length, next && next.index + next[0].length);
    const cleaned = (length: number): string => stretch.slice(0, reachFor(length)).replace(fillers, "");
    let body = "";
    try {
      isFull = number === mostResults || jsonCharacters > mostJsonCharacters;
      if (isFull) throw new UnreadableError("too-large");
      const whole = cleaned(bodyAfterMark(cleaned(0)).length);
      body = bodyAfterMark(whole).body;
      if (isShortened(whole, body, lastSoundBody)) return;
      const { result, size } = unpackBody(body);
      found.results.push(result);
      jsonCharacters += size;
      lastSoundBody = body;
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      const name = nameInBody(body);
      found.unreadable.push({
        reason: error.reason === "too-many" ? "too-large" : error.reason,
        place: found.results.length + found.unreadable.length + 1,
        line: lineOf(index),
        ...(name && { name }),
      });
    }
  };
  await forEachInSlices(marks, read, { ...pace, itemsPerLook: 1 });
  return found;
}
