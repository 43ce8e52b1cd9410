// Small facts about a piece of text, and the limits on how much of it is read.
import { maxListBytes } from "../../wasm/js/generated/facts.ts";
import { ImportProblem } from "./source.ts";

/** Four times the engine's limit for an entry. Longer text is passed on as it is, for the engine to refuse. */
export const longestWorthReading = 2000;

/** Twenty times the largest list that the page is made for. Many more would fill a phone's memory. */
const maxPieces = 2_000_000;

/** A text's form is judged by this much of its start, which has room for a full sample of rows. */
export const sampleLength = 20_000;

export function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes from one to three bytes, so only text between those bounds needs measuring.
  return text.length > maxListBytes || (text.length > maxListBytes / 3 && new Blob([text]).size > maxListBytes);
}

export function withinLimit<T>(pieces: T[]): T[] {
  if (pieces.length > maxPieces) throw new ImportProblem("too-large");
  return pieces;
}

export const split = (text: string, at: string | RegExp): string[] => withinLimit(text.split(at, maxPieces + 1));

/** As much as a pattern needs to judge a line by, since one line may hold a whole list. */
export const startOf = (text: string): string => text.slice(0, 200);

/** Plain single spaces, and none of the invisible marks that come along with copied text. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();

export const unquoted = (text: string): string =>
  /^".*"$/s.test(text) && !text.slice(1, -1).replaceAll('""', "").includes('"')
    ? text.slice(1, -1).replaceAll('""', '"')
    : text;

/** The text with whatever is in brackets or quotes blanked out, for finding separators. */
export const masked = (text: string): string =>
  text.replace(/\((?:[^()\n]|\([^()\n]*\))*\)|"[^"]*"/g, (inner) => "x".repeat(inner.length));

/** In lower case and without accents, which is how vocabulary.ts spells. */
export const folded = (text: string): string => startOf(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const hasLetter = (text = ""): boolean => /\p{L}/u.test(text);

export const startsCapital = (text = ""): boolean => /^\P{L}*\p{Lu}/u.test(text);

/** Not the opposite of `startsCapital`: many scripts have no case. */
export const startsSmall = (text = ""): boolean => /^\P{L}*\p{Ll}/u.test(text);

/** Up to any bracket. */
export const wordCount = (text: string): number => startOf(text).replace(/ \(.*/, "").split(" ").length;

/** Few entries have three words, and most clues and remarks do. */
export const isPhrase = (text: string): boolean => wordCount(text) >= 3;

/** Perhaps before a closing quote or a smiley. */
export const endsSentence = (text: string): boolean => /[.!?؟。…][)"”»]?(?: ?\P{L}{1,4})?$/u.test(text.slice(-12));

/** Mail programs break lines at about 72 characters, and a word may be a dozen long. */
export const wrapsOn = (line: string): boolean => line.length >= 60 && !endsSentence(line);

/** One emoji or several, with their skin tones and joiners. */
export const emoji = "(?:[\\p{Extended_Pictographic}\\p{RI}][\\p{Emoji_Modifier}\\uFE0F\\u200D]{0,3}){1,12}";

/** Stress and length marks, and letters that everyday spelling does not use. */
export const phoneticSign = /[ˈˌːɐ-ʒθðŋæ]/;
