// The alphabet, decoys and rude words that the engine is given with a list.
import type { LanguageData } from "../../../wasm/js/types.ts";
import type { Entry, Playable } from "./list.ts";

/** Rude words are needed only where letters are shuffled, and so could spell one by chance. */
export async function languageDataFor(
  { language, letters: namedLetters }: Pick<Playable, "language" | "letters">,
  entries: readonly Entry[],
  shufflesLetters: boolean,
): Promise<LanguageData> {
  const english = shufflesLetters ? (await import("built:english-rude-words")).default.split(" ") : [];
  // Plain English needs nothing from later in the file.
  if (language === "en" && entries.every(({ word }) => /^[ -~]*$/.test(word))) {
    return { letters: "abcdefghijklmnopqrstuvwxyz", spareLetters: "", rudeWords: english, namedLetters };
  }
  const { lettersOf, rudeWordsOf } = await import("./world-languages.ts");
  // English counts everywhere, since children in most countries know its rude words.
  return {
    ...lettersOf(language),
    namedLetters,
    rudeWords: shufflesLetters ? [...english, ...rudeWordsOf(language)] : [],
  };
}
