// The alphabet, decoys and rude words that the engine is given with a list.
import englishRudeWords from "built:english-rude-words";
import { inflate } from "../../../wasm/js/inflate.ts";
import type { Game, LanguageData } from "../../../wasm/js/types.ts";
import type { Entry } from "./list.ts";

export async function languageDataFor(language: string, entries: readonly Entry[], game: Game): Promise<LanguageData> {
  const english = game === "scramble" ? (await inflate(englishRudeWords).text()).split(" ") : [];
  // Plain English needs nothing from later in the file.
  if (language === "en" && entries.every(([word]) => /^[ -~]*$/.test(word))) {
    return { letters: "abcdefghijklmnopqrstuvwxyz", spareLetters: "", rudeWords: english };
  }
  const { lettersOf, rudeWordsOf } = await import("./world-languages.ts");
  // English counts everywhere, since children in most countries know its rude words.
  return {
    ...lettersOf(language),
    rudeWords: game === "scramble" ? [...english, ...(await rudeWordsOf(language))] : [],
  };
}
