// Looks up any language in the data that the build took from CLDR and naughty-words.

import letters from "built:letters";
import otherRudeWords from "built:other-rude-words";
import { standIns } from "../../../wasm/js/generated/facts.ts";
import type { LanguageData } from "../../../wasm/js/types.ts";
import { standardTag } from "./language-tag.ts";

const { alphabets, commonCharacters, borrowedLetters, distinctLetters, longLetters } = letters;

export const languageTags: string[] = [...Object.keys(alphabets), ...Object.keys(commonCharacters)];

/** For each script that many languages share, the most widely read of them. The first stands for the script. */
const widelyRead = [
  { script: /\p{sc=Latin}/u, tags: ["en", "fr", "de", "es", "pt", "it", "nb", "is", "tr"] },
  { script: /\p{sc=Cyrillic}/u, tags: ["ru", "uk", "sr"] },
  { script: /\p{sc=Arabic}/u, tags: ["ar", "fa"] },
  { script: /\p{sc=Hebrew}/u, tags: ["he"] },
];

/** The most specific tag first, and last that of a stand-in. */
function tagsFor(written: string): string[] {
  try {
    const tag = standardTag(written);
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [tag, `${language}-${region}`, `${language}-${script}`, language, standIns[language] ?? language];
  } catch {
    return [];
  }
}

/** The tag under which the page knows a language, if it does. */
export function knownTag(tag: string): string | undefined {
  return tagsFor(tag).find((candidate) => languageTags.includes(candidate));
}

/** The other language whose letters and keys a list gets, or undefined if the page knows the tag's own. */
export function fallbackOf(tag: string): string | undefined {
  const ownTags = tagsFor(tag).slice(0, -1);
  return ownTags.some((own) => languageTags.includes(own)) ? undefined : (knownTag(tag) ?? "en");
}

/** The letters of several characters in a language's alphabet, such as Welsh `ll`, for a list to name. */
export function lettersOffered(language: string): string[] {
  return longLetters[knownTag(language) ?? ""]?.split(" ") ?? [];
}

/** Letters that a reader would believe on a key. The engine labels a key with the first that fits, so plain ones lead. */
function decoysFor(tag: string): string {
  const own = alphabets[tag] ?? "";
  const oneForEachScript = widelyRead.flatMap(({ tags }) => tags.slice(0, 1));
  const neighbours = widelyRead.find(({ script }) => script.test(own))?.tags ?? [];
  const otherScripts = Object.values(alphabets).filter((other) => !widelyRead.some(({ script }) => script.test(other)));
  const decoys = [
    ...oneForEachScript.map((other) => alphabets[other]),
    borrowedLetters[tag],
    ...neighbours.map((other) => alphabets[other]),
    ...otherScripts,
    commonCharacters[tag] ?? Object.values(commonCharacters).join(""),
  ];
  return [...new Set(decoys.join(""))].join("");
}

export function lettersOf(language: string): Omit<LanguageData, "rudeWords"> {
  const tag = knownTag(language) ?? "en";
  return { letters: alphabets[tag] ?? "", spareLetters: decoysFor(tag), distinctLetters: distinctLetters[tag] ?? "" };
}

export function rudeWordsOf(language: string): string[] {
  const lists = tagsFor(language).map((tag) => otherRudeWords[tag.split("-")[0] ?? ""]);
  return lists.find(Boolean)?.split(" ") ?? [];
}
