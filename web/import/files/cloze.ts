// Reads Anki's cloze deletions, `{{c1::word}}` and `{{c1::word::hint}}`, which may lie within one another.

export interface Cloze {
  word: string;
  /** The sentence with a gap for the word, and the hint after the gap. */
  clue: string;
  /** The sentence whole. */
  sentence: string;
}

interface Deletion {
  start: number;
  end: number;
  hint: string;
}

/** One for each deletion that holds no other. An outer deletion is a clause, and stays in the clue. */
export function clozesOf(field: string): Cloze[] {
  let sentence = "";
  const open: (Deletion & { isHinting?: boolean; holdsAnother?: boolean })[] = [];
  const deletions: Deletion[] = [];
  for (const token of field.split(/(\{\{c[\d,]+::|::|\}\})/)) {
    const current = open.at(-1);
    if (/^\{\{c[\d,]+::$/.test(token)) {
      if (current) current.holdsAnother = true;
      open.push({ start: sentence.length, end: 0, hint: "" });
    } else if (current && token === "}}") {
      open.pop();
      if (!current.holdsAnother) deletions.push({ ...current, end: sentence.length });
    } else if (current?.isHinting) current.hint += token;
    else if (current && token === "::") current.isHinting = true;
    else sentence += token;
  }

  const wordOf = ({ start, end }: Deletion): string => sentence.slice(start, end);
  return [...new Set(deletions.map(wordOf))].map((word) => {
    // A word that is deleted twice gets both gaps, or its clue would give it away.
    const gaps = deletions.filter((deletion) => wordOf(deletion) === word);
    const clue = gaps.reduceRight(
      (text, { start, end, hint }) => `${text.slice(0, start)}…${hint && ` (${hint})`}${text.slice(end)}`,
      sentence,
    );
    return { word, clue, sentence };
  });
}

/** The cloze of a card export, whose question has `[...]` or `[hint]` where its answer has the word. */
export function clozeOfCard(question: string, answer: string): Cloze | undefined {
  const [, before = "", hint, after = ""] = /^([^[]*)\[([^\]]+)\]([^[]*)$/.exec(question) ?? [];
  if (!hint || !(before || after) || !answer.startsWith(before)) return undefined;
  const end = after ? answer.indexOf(after, before.length + 1) : answer.length;
  const word = answer.slice(before.length, end);
  if (end < 0 || !word || word.startsWith("[") || (!after && hint !== "...")) return undefined;
  return { word, clue: `${before}…${hint === "..." ? "" : ` (${hint})`}${after}`, sentence: before + word + after };
}
