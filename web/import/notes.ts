// Finds what surrounds a list that was copied from a letter or an email: the greeting, remarks and the signature.
import { blocksOf, firstItemsOf, isPhrase, type Line, sampleLines, share } from "./grid.ts";
import { looksLikeTitle } from "./heading.ts";

const fewestEntries = 3;

function isProse(line: Line): boolean {
  const isPair = line.cells.length > 1;
  return !line.isMarked && ((!isPair && firstItemsOf(line).some(isPhrase)) || /\w@\w+\.\w/.test(line.text ?? ""));
}

/** "Dear parents," or "Kind regards,", and not the first of many words with a comma after each. */
function opensWithSalute([first, second]: Line[]): boolean {
  return !first?.isMarked && /^\p{Lu}[^,]*,$/u.test(first?.text ?? "") && !second?.text?.endsWith(",");
}

function isList(block: Line[]): boolean {
  const entries = block.filter(({ isTitle }) => !isTitle);
  const isLongEnough = entries.flatMap(firstItemsOf).length >= fewestEntries;
  return Boolean(block[0]?.isMarked) || (isLongEnough && share(entries, isProse) < 0.3 && !opensWithSalute(block));
}

function couldBeTitle({ text = "" }: Line, isFirst: boolean): boolean {
  return (
    !/[.,!?]$/.test(text) && text.split(" ").length < (text.endsWith(":") ? 5 : 9) && (isFirst || looksLikeTitle(text))
  );
}

/** Nothing, unless some lines are plainly a list and others are plainly not. A letter is never very long. */
export function notesAmong(lines: readonly Line[]): Set<Line> {
  const blocks = lines.length > sampleLines ? [] : blocksOf(lines);
  const first = blocks.findIndex(isList);
  if (first < 0) return new Set();
  const farewell = blocks.findIndex((block, place) => place > first && opensWithSalute(block));
  const letter = farewell < 0 ? blocks : blocks.slice(0, farewell);
  const isRemark = (block: Line[]): boolean => opensWithSalute(block) || block.some(isProse);
  const before = letter.slice(0, first).filter(isRemark).flat();
  return new Set([
    ...before.filter((line) => !couldBeTitle(line, line === lines[0])),
    ...letter
      .slice(letter.findLastIndex(isList) + 1)
      .filter(isRemark)
      .flat(),
    ...blocks.slice(letter.length).flat(),
  ]);
}
