// Reads Anki's text export: its header lines, HTML and cloze deletions.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { rowsOf } from "./delimited.ts";
import { type Grid, type Line, longestWorthReading, sampleLength, tidy, withinLimit } from "./grid.ts";

const headerLines = /^(?:#(?:separator|html|tags|columns|notetype|deck|guid|if matches)(?: column)?:.*\n){1,20}/;
const markup = /&nbsp;|\[sound:|\{\{c\d+::/;
const cloze = /\{\{c\d+::([^{}:]+)(?:::[^{}]*)?\}\}/g;
const separators: Record<string, string> = { tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" };

/** Older exports have no header lines. A tag alone is no sign of one: `<b>hi</b>` may be just what was meant. */
export const isAnki = (sample: string): boolean =>
  headerLines.test(sample) || (sample.includes("\t") && markup.test(sample));

function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  // Even in a document that is never shown, a style breaks the page's policy. U+FDD0 spoils the attribute's name.
  const unstyled = html
    .replace(/<(\/?)style/gi, "<$1script")
    .replace(/style/gi, "$&\uFDD0")
    .replace(/<\/?(?:br|div|p|li|td|hr)\b/gi, " $&");
  const { body } = new DOMParser().parseFromString(`<body>${unstyled}`, "text/html");
  for (const unseen of body.querySelectorAll("script, rt, rp")) unseen.remove();
  return (body.textContent ?? "").replaceAll("\uFDD0", "");
}

/** Each deletion is a word, and the sentence around it is its clue. */
function cardsOf(fields: string[]): string[][] {
  const [front = ""] = fields;
  const deletions = front.length > longestWorthReading ? [] : [...front.matchAll(cloze)];
  if (!deletions.length) return [fields];
  return deletions.map(([, word = ""]) => [word, front.replace(cloze, (_, other) => (other === word ? "…" : other))]);
}

export async function ankiGrid(text: string, pace: Pace): Promise<Grid> {
  const header = headerLines.exec(text.slice(0, sampleLength))?.[0] ?? "";
  const setting = (name: string): string | undefined => new RegExp(`^#${name}:(.+)`, "m").exec(header)?.[1];
  const named = setting("separator")?.toLowerCase() ?? "tab";
  const delimiter = Object.hasOwn(separators, named) ? (separators[named] as string) : named;
  const notFields = [...header.matchAll(/ column:(\d+)/g)].map(([, column]) => Number(column) - 1);
  const fieldsOf = (cells: string[]): string[] => cells.filter((_, column) => !notFields.includes(column));
  const isHtml = setting("html") !== "false";
  const plain = (field: string): string => tidy((isHtml ? textOfHtml(field) : field).replace(/\[sound:[^[\]]*\]/g, ""));

  const lines: Line[] = [];
  await forEachInSlices(
    await rowsOf(header.replace(/.+/g, "") + text.slice(header.length), delimiter, pace),
    ({ cells, line }) => {
      for (const card of cardsOf(fieldsOf(cells).map(plain))) withinLimit(lines).push({ cells: card, line });
    },
    pace,
  );
  return { lines, names: header ? fieldsOf(setting("columns")?.split(delimiter) ?? []) : undefined };
}
