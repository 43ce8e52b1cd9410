// What the engine is told about a game's letters. Unlike the page, the package carries no alphabets.
import { maxNamedLetters } from "../js/generated/facts.ts";
import type { LanguageData } from "../js/types.ts";
import { text } from "./arguments.ts";
import type { WordsOptions } from "./index.d.mts";

const aToZ = "abcdefghijklmnopqrstuvwxyz";

/** Letters of widely read languages, which a player would believe on a key. */
const decoys = `${aToZ}ßàáâãäåæçèéêëíîïñóôõöøùúûüþıœ`;

/** A tag that names no known language is played as English. */
function isWrittenInLatin(tag: string): boolean {
  if (tag === "en" || /latin$/i.test(tag)) return true;
  try {
    return (new Intl.Locale(tag.replace(/[.@].*/, "").replaceAll("_", "-")).maximize().script ?? "Latn") === "Latn";
  } catch {
    return true;
  }
}

export function languageDataOf({ language = "en", alphabet, letters = [] }: WordsOptions): LanguageData {
  if (!Array.isArray(letters)) throw new TypeError("letters must be an array of strings.");
  if (letters.length > maxNamedLetters) throw new RangeError(`letters may hold at most ${maxNamedLetters}.`);
  const given = alphabet === undefined ? undefined : text(alphabet, "alphabet");
  return {
    letters: given ?? (isWrittenInLatin(text(language, "language")) ? aToZ : ""),
    spareLetters: decoys,
    rudeWords: [],
    namedLetters: Array.from(letters, (letter) => text(letter, "Each letter")),
    distinctLetters: given ?? "",
  };
}
