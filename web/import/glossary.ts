// Reads a glossary, as copied from a web page, in which each word's clue is on the line below it.
import { blocksOf, isPhrase, type Line, sampleLines, share, tidy } from "./grid.ts";

/** The lines joined in twos, after a title if their number is odd. Undefined if they do not take turns. */
export function glossaryIn(lines: readonly Line[]): Line[] | undefined {
  const titles = lines.slice(0, lines.length % 2);
  const sample = lines.slice(titles.length, titles.length + sampleLines);
  const words = sample.filter((_, place) => place % 2 === 0);
  const clues = sample.filter((_, place) => place % 2 === 1);
  const isWord = ({ cells, items = [], text = "" }: Line): boolean =>
    cells.length === 1 && items.length < 2 && !isPhrase(text);
  const areDefined = share(clues, ({ text = "", isMarked }) => !isMarked && isPhrase(text)) >= 0.7;
  const standInTwos = blocksOf(sample).every(({ length }) => length === 2) && clues.every(isWord);
  if (share(words, isWord) < 0.8 || !(areDefined ? words.length > 1 : standInTwos && words.length > 2))
    return undefined;

  const joined = titles.map((line): Line => ({ ...line, isTitle: true }));
  for (let place = titles.length; place < lines.length; place += 2) {
    const [word, clue] = lines.slice(place, place + 2);
    const cells = [tidy(word?.text ?? "").replace(/ ?:$/, ""), tidy(clue?.text ?? "")];
    joined.push({ cells, line: word?.line ?? 0 });
  }
  return joined;
}
