// Says whether a list's letters fit the language chosen for it, and which language they fit better.
import { share } from "./table.ts";

export interface LanguageFit {
  fits: boolean;
  /** A few of the letters that the chosen language lacks, commonest first. */
  strangers: string[];
  /** Set only when the letters do not fit, and another language's do. */
  likely?: string;
}

/** Enough words for every letter of an alphabet to turn up. */
const sampleSize = 500;

/** About a quarter of French or German words have an accent, and under one in fifty English ones. */
const loanShare = 0.1;

/** Accented spellings that English uses as its own. In a short list they would pass any share. */
const englishLoans =
  /^(?:café|cliché|naïve|fiancée?|résumé|façade|décor|déjà vu|piñata|jalapeño|crêpe|pâté|purée|soufflé|entrée|rosé|sauté|protégé|matinée|début|élite|touché|pokémon)s?$/;

/** Letters alone often fit several languages. The most taught then wins. */
const mostTaught = "en fr es de it pt nl pl tr sv hr ru uk ar fa ur he el hi zh ja ko".split(" ");

/** Scripts too large to list, so that an alphabet with one of their characters stands for them all. */
const largeScripts = [/\p{sc=Han}/u, /[\p{sc=Hiragana}\p{sc=Katakana}ー]/u, /\p{sc=Hangul}/u, /\p{sc=Ethiopic}/u];

function letterTest(alphabet: string): (letter: string) => boolean {
  const scripts = largeScripts.filter((script) => script.test(alphabet));
  return (letter) => alphabet.includes(letter) || scripts.some((script) => script.test(letter));
}

/** `alphabets` gives each tag's letters, or common characters where it has no short alphabet. */
export function languageFit(
  entries: readonly { word: string }[],
  chosen: string,
  alphabets: Record<string, string>,
): LanguageFit {
  const base = chosen.split(/[-_@]/)[0] ?? "";
  const own = alphabets[chosen] ?? alphabets[base];
  const step = Math.ceil(entries.length / sampleSize);
  const words = entries
    .filter((_, place) => place % step === 0)
    .map(({ word }) => word.slice(0, 100).replaceAll("İ", "i").toLowerCase().normalize("NFC"))
    .filter((word) => base !== "en" || !englishLoans.test(word))
    .map((word) => word.match(/(?![ʻʼـำ])\p{L}/gu) ?? []);
  const misfitOf = (alphabet: string): number => {
    const has = letterTest(alphabet);
    return share(words, (letters) => !letters.every(has));
  };
  if (!own) return { fits: true, strangers: [] };
  const misfit = misfitOf(own);
  // One odd word in a list of several is a loan or a name, unless it is most of what there is.
  const isOneWord = Math.round(misfit * words.length) === 1 && words.length > 5;
  if (misfit <= loanShare || isOneWord) return { fits: true, strangers: [] };

  const counts = new Map<string, number>();
  const isOwn = letterTest(own);
  for (const letter of words.flat()) if (!isOwn(letter)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const strangers = [...counts].sort(([, a], [, b]) => b - a).map(([letter]) => letter);

  const tags = new Set([...mostTaught.filter((tag) => alphabets[tag]), ...Object.keys(alphabets)]);
  const [best] = [...tags]
    .map((tag) => ({ tag, misfit: misfitOf(alphabets[tag] ?? "") }))
    .sort((a, b) => a.misfit - b.misfit);
  return {
    fits: false,
    strangers: strangers.slice(0, 5),
    likely: best && best.misfit <= loanShare ? best.tag : undefined,
  };
}
