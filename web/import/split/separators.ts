// The marks that people type before, between and after words.
import { longestWorthReading, masked } from "../text.ts";

/** A bullet, or a number such as "2." or "2b)". Word's bullets are in the private use area, but for "o". */
export const marker =
  /^(?:[•·‣⁃→■-◿☐-☒✓✔❖➔-➿\uF000-\uF0FF]\uFE0F?|[-*+–—]\s|o\t|\(?\p{Nd}{1,7}[a-f]?(?:[)）、]|[.．]-?(?![\d,;]))|\(?[a-z]\)\s)[\s,;]*/u;

/** A dash, equals sign, arrow, row of dots or Quizlet's custom separator. A hyphen counts only before a space. */
export const dash = /\s?(?:[-=]{1,2}>|\.{5,200}|…{2,99}|(?!\/-\p{L})[-#*~|:=@$%_/]{2,5}|[=→|—]|(?<!\d)–|(?<=\s)–|-\s)/u;

/** A chat's time and sender, as in "[12/01/2026, 08:05] Ann:". With a date and no sender, the line is the program's own. */
export const chatStamp =
  /^\u200E?\[?(?=.{0,14}\d:\d\d)(?=.{0,14}\d(?:\/|[-.]\d+[-.])\d)[-\d\s/.,:apm]{10,28}(?:\]| -) (?:[^:]{1,50}:|.*)|^\[\d\d?:\d\d[\d\s:.apm]{0,9}\] [^:]{1,50}:/i;

/** Not the one in 12:00. */
export const colon = /[:：](?!\d\d)/;

/** Not one inside brackets, nor the one in "heureux, -euse". */
export const comma = /(?:[,;，、،؛；]| [•·] )(?![^()]{0,60}\)| ¨?-¨?\p{L})/u;

/** The text on each side of the earliest of the separators, outside brackets and quotes. */
export function cut(text: string, ...separators: RegExp[]): [string, string] | undefined {
  const start = masked(text.slice(0, longestWorthReading));
  const [first] = separators
    .map((separator) => separator.exec(start))
    .filter((found): found is RegExpExecArray => Boolean(found?.index))
    .sort((a, b) => a.index - b.index);
  return first && [text.slice(0, first.index), text.slice(first.index + first[0].length)];
}
