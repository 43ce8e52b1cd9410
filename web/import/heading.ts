// Finds the titles and the header row above a list, and what the header calls its columns.
import { filled, type Grid, hasLetter, type Line, share } from "./grid.ts";

// English, Spanish, French, German, Portuguese and Arabic, in lower case and without accents.
const wordName = new RegExp(
  "^(?:(?:word|spelling|term[eo]?|termino|palabra|mot|palavra)s?|vocab(?:ulary|ulario|ulaire)?|wort(?:er)?|" +
    "begriffe?|vokabeln?|(?:ال)?(?:كلمة|كلمات|مصطلح|مفردات))$",
);
const clueName = new RegExp(
  "^(?:(?:clue|hint|definition|meaning|translation|description|pista|significado|indice|traduction|dica|tipp)s?|" +
    "definici?(?:on|ao)|traduc(?:cion|ao)|sens|signification|hinweise?|bedeutung|ubersetzung|erklarung|" +
    "(?:ال)?(?:تلميح|معنى|تعريف|ترجمة|دليل))$",
);
const otherName = /^(?:n[or]?|id|number|numero|nummer|(?:ال)?رقم|notes?|example|sentence)$/;
const titleWord = new RegExp(
  "\\b(?:week|unit|lesson|chapter|list[ae]?|spellings?|words|vo[ck]ab\\w*|semana|unidade?|leccion|palabras|" +
    "semaine|unite|lecon|mots|woche|lektion|\\w*worter|palavras)\\b|سبوع|درس|كلمات|مفردات",
);

const headerSearchLines = 10;

const folded = (text: string): string => text.slice(0, 80).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (text: string): string[] => folded(text).match(/\p{L}+/gu) ?? [];
const isCapitalised = (text = ""): boolean => /^\p{Lu}/u.test(text);

let languageNames: Map<string, string> | undefined;

/** The tag of the language that a header such as "French" or "Français" names. */
export function languageNamed(cell = ""): string | undefined {
  const tags = "en es fr de pt ar it nl pl ru tr zh ja ko la cy ga el".split(" ");
  languageNames ??= new Map(
    tags.slice(0, 7).flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: "language" });
      return tags.map((tag) => [folded(names.of(tag) ?? tag), tag] as const);
    }),
  );
  return languageNames.get(folded(cell));
}

export function roleOf(cell: string): "word" | "clue" | "other" | undefined {
  const words = wordsOf(cell);
  if (words.length > 3 || /\d/.test(cell)) return undefined;
  if (words.some((word) => clueName.test(word)) || cell === "Back" || cell === "Question") return "clue";
  if (words.some((word) => wordName.test(word)) || cell === "Front" || cell === "Answer") return "word";
  return cell === "#" || otherName.test(words.join(" ")) ? "other" : undefined;
}

/** "word, mot" is a pair to learn, so a header needs two different kinds of name. */
export function isSureHeader(cells: string[]): boolean {
  const kinds = new Set(cells.slice(0, 50).map((cell) => roleOf(cell) ?? languageNamed(cell)));
  kinds.delete(undefined);
  return kinds.size > 1;
}

/** One known name will do where it stands alone, or stands out from the cell below it. */
function isLikelyHeader({ cells, isMarked }: Line, below: Line | undefined, isFirst: boolean): boolean {
  const standsAlone = isFirst && filled(cells).length === 1;
  return cells.slice(0, 50).some((cell, column) => {
    const isName = !cell.includes(" ") && (roleOf(cell) === "word" || (isFirst && roleOf(cell) === "clue"));
    const standsOut = isCapitalised(cell) && !isCapitalised(below?.cells[column]);
    return below && !isMarked && isName && (standsOut || (standsAlone && roleOf(cell) === "word"));
  });
}

export const looksLikeTitle = (text: string): boolean =>
  titleWord.test(folded(text)) && /^\P{Ll}.*[ \d]|\d/u.test(text.slice(0, 80));

export interface Heading {
  /** How many lines at the top are certainly titles. */
  titles: number;
  /** What the line after them seems to be, if not an entry. The teacher can overrule this. */
  next?: "header" | "title";
}

export function headingOf({ lines, names, isExact }: Grid): Heading {
  if (isExact) return { titles: 0, next: "header" };
  if (names) return { titles: 0 };
  const top = lines.slice(0, headerSearchLines);
  const isSingle = ({ cells }: Line): boolean => filled(cells).length === 1;
  const isAboveAll = (index: number): boolean =>
    top.slice(0, index).every((line) => isSingle(line) && !line.isMarked) || top[index]?.cells.length !== 1;
  const header = top.findIndex((line, index) => !line.isMarked && isSureHeader(line.cells) && isAboveAll(index));
  const isNamedPair = ["word", "clue"].every((role) => top[header]?.cells.some((cell) => roleOf(cell) === role));
  if (header >= 0 && (isNamedPair || top.slice(0, header).every(isSingle))) return { titles: header, next: "header" };

  const firstMarked = top.findIndex(({ isMarked }) => isMarked);
  const isNumbered = firstMarked > 0 && firstMarked < 5 && share(top.slice(firstMarked), (l) => l.isMarked) > 0.6;
  let titles = isNumbered ? firstMarked : 0;
  while (top[titles]?.isTitle) titles++;

  const [first, second, third, ...others] = top.slice(titles);
  if (!first || !second || first.isMarked) return { titles };
  if (isLikelyHeader(first, second, true)) return { titles, next: "header" };
  const text = filled(first.cells).join(" ");
  if (isSingle(first) && !/^\p{Ll}/u.test(text) && isLikelyHeader(second, third, false)) {
    return { titles: titles + 1, next: "header" };
  }
  const isSetApart = second.line > first.line + 1 && (!third || third.line === second.line + 1);
  const isAbovePairs = isSingle(first) && third && ![second, third, ...others].some(isSingle);
  const standsOut = isCapitalised(text) && !isCapitalised(filled(second.cells)[0]);
  const isTitle = isSingle(first)
    ? looksLikeTitle(text) ||
      (isSetApart && !/^\p{Ll}/u.test(text) && (standsOut || (first.items?.length ?? 1) === 1)) ||
      (isAbovePairs && isCapitalised(text) && (standsOut || text.includes(" "))) ||
      (standsOut && first.items?.length === 1 && (second.items?.length ?? 0) > 2)
    : looksLikeTitle(isSetApart ? text : (first.cells[0] ?? "")) && (isSetApart || /\d/.test(first.cells[0] ?? ""));
  if (!isTitle || !hasLetter(text)) return { titles };
  // Two such lines in a row are a title and its subtitle.
  const hasSubtitle = third && isSingle(second) && looksLikeTitle(filled(second.cells).join(" "));
  return { titles: titles + (hasSubtitle ? 1 : 0), next: "title" };
}
