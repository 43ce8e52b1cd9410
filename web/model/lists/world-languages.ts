// Looks up any language in the data that the build took from CLDR and naughty-words.

import letters from "built:letters";
import otherRudeWords from "built:other-rude-words";
import { standIns } from "../../../wasm/js/generated/facts.ts";
import { inflate } from "../../../wasm/js/inflate.ts";
import type { LanguageData } from "../../../wasm/js/types.ts";

const { alphabets, commonCharacters } = letters;

export const languageTags: string[] = [...Object.keys(alphabets), ...Object.keys(commonCharacters)];

/** The most specific tag first. */
function tagsFor(tag: string): string[] {
  try {
    const { language, script, region } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return [tag, `${language}-${region}`, `${language}-${script}`, language, standIns[language] ?? language];
  } catch {
    return [];
  }
}

/** The tag under which the page knows a language, if it does. */
export function knownTag(tag: string): string | undefined {
  return tagsFor(tag).find((candidate) => languageTags.includes(candidate));
}

export function lettersOf(language: string): Omit<LanguageData, "rudeWords"> {
  const tag = knownTag(language) ?? "en";
  const common = commonCharacters[tag] ?? Object.values(commonCharacters).join("");
  // The engine names a key after the first spare letter that fits, so widely read alphabets go first.
  const spares = [alphabets.en, alphabets.ru, alphabets.ar, alphabets.he, ...Object.values(alphabets), common].join("");
  return { letters: alphabets[tag] ?? "", spareLetters: [...new Set(spares)].join("") };
}

export async function rudeWordsOf(language: string): Promise<string[]> {
  const rows = (await inflate(otherRudeWords).text()).split("\n").map((line) => line.split(" "));
  const tags = tagsFor(language).map((tag) => tag.split("-")[0]);
  return (
    tags
      .map((tag) => rows.find(([first]) => first === tag))
      .find(Boolean)
      ?.slice(1) ?? []
  );
}
