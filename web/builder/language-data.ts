// Distils CLDR and naughty-words, at build time, into the little that the page needs to know about each language.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

const MOST_KEYS = 64;
const COMMON_CHARACTER_COUNT = 150;
const LONGEST_CHANCE_WORD = 8;

/** Taught in schools, though CLDR covers them below its moderate level (or, for `nb`, under another tag). */
const FURTHER_LANGUAGES = "ast fy gv haw kl ku kw la lb mt nb oc om rw sa se sn st tn to ug yi".split(" ");

/** Ways of writing too rare in schools to earn their bytes. */
const RARE_SCRIPTS = ["az-Arab", "az-Cyrl", "en-Dsrt", "en-Shaw", "uz-Arab"];

/** Everyday letters that CLDR's main sets lack: Kyrgyz loan letters, all of Latin, Malayalam chillus, Somali vowels. */
const MISSING_LETTERS: Record<string, string> = {
  ky: "вфцщь",
  la: "abcdefghijklmnopqrstuvwxyz",
  ml: "ൺൻർൽൾ",
  so: "aeiou",
};

/** Their CLDR index lacks the letters of several characters that their schools teach, so their exemplars are used. */
const LONG_LETTERS_IN_EXEMPLARS = "br fy ha mi nl qu sk yo".split(" ");

/** Their index has headings of several characters that no reader takes for one letter. */
const NO_LONG_LETTERS = "lo sc ug".split(" ");

/** The script to draw decoys from, for each language that has no short alphabet. */
const LARGE_SCRIPTS = {
  am: /\p{Script=Ethiopic}/u,
  ja: /\p{Script=Han}/u,
  ko: /\p{Script=Hangul}/u,
  zh: /\p{Script=Han}/u,
  "zh-Hant": /\p{Script=Han}/u,
};

const graphemes = new Intl.Segmenter("en");

/** Thai `ำ` is a letter to Unicode, yet it joins the one before it and so can never be a guess. */
function isKey(character: string): boolean {
  return /\p{L}/u.test(character) && !"ʻʼـ".includes(character) && [...graphemes.segment(`a${character}`)].length === 2;
}

function lettersOf(unicodeSet = ""): string[] {
  return [...new Set(unicodeSet.toLowerCase().normalize("NFC"))].filter(isKey);
}

function exemplars(tag: string): { exemplarCharacters: string; auxiliary?: string; index?: string } {
  return require(`cldr-misc-full/main/${tag}/characters.json`).main[tag].characters;
}

/**
 * A key takes its label from its first letter. Code point order compresses best and puts plain letters first, except in
 * three scripts, where the letters that head a dictionary's sections have to be moved to the front.
 */
function alphabetOf(tag: string): string {
  const { exemplarCharacters, index } = exemplars(tag);
  const letters = lettersOf(exemplarCharacters + (MISSING_LETTERS[languageOf(tag)] ?? ""));
  const headings = lettersOf(index).filter(
    (letter) => /[\p{sc=Arabic}\p{sc=Greek}\p{sc=Hebrew}]/u.test(letter) && letters.includes(letter),
  );
  return [...new Set(sorted(headings) + sorted(letters))].join("");
}

function isShort(alphabet: string): boolean {
  const baseLetters = new Set(alphabet.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC"));
  return baseLetters.size > 0 && baseLetters.size <= MOST_KEYS;
}

function languageOf(tag: string): string {
  return tag.replace(/-.*/, "");
}

function sorted(characters: Iterable<string>): string {
  return [...characters].sort().join("");
}

/**
 * Each short alphabet by language tag, plain letters before their variants. A script or region has an entry only where
 * its letters differ from the bare language's.
 */
export function alphabets(): Record<string, string> {
  const levels: Record<string, string> = require("cldr-core/coverageLevels.json").coverageLevels;
  const isWanted = (language: string) =>
    levels[language] === "modern" || levels[language] === "moderate" || FURTHER_LANGUAGES.includes(language);
  const tags = readdirSync(join(dirname(require.resolve("cldr-misc-full/package.json")), "main"))
    .filter((tag) => /^[a-z]+(-[A-Z][a-z]{3}|-[A-Z]{2}|-\d{3})?$/.test(tag) && isWanted(languageOf(tag)))
    .filter((tag) => !RARE_SCRIPTS.includes(tag))
    .sort();

  const result: Record<string, string> = {};
  for (const tag of tags) {
    const alphabet = alphabetOf(tag);
    if (isShort(alphabet) && sorted(alphabet) !== sorted(result[languageOf(tag)] ?? "")) result[tag] = alphabet;
  }
  return result;
}

/** What `pick` finds for each language that has a short alphabet, leaving out those for which it finds nothing. */
function byAlphabet(pick: (tag: string, alphabet: string) => string): Record<string, string> {
  const rows = Object.entries(alphabets()).map(([tag, alphabet]) => [tag, pick(tag, alphabet)]);
  return Object.fromEntries(rows.filter(([, found]) => found));
}

/**
 * The letters that a language meets in names and borrowed words, less mere variants such as `ſ`. Those of Latin-1 are
 * left out too, since the page takes them from the alphabets of Western Europe.
 */
export const borrowedLetters = (): Record<string, string> =>
  byAlphabet((tag, alphabet) => {
    const letters = lettersOf(exemplars(tag).auxiliary?.replace(/\\u\w{4}|\{.*?\}/g, ""));
    const isSameScript = (letter: string) => /\p{sc=Latin}/u.test(letter) === /\p{sc=Latin}/u.test(alphabet);
    // CLDR lists these for many languages only because dictionaries mark a short vowel so.
    const isPlain = (letter: string) => letter === letter.normalize("NFKC") && !"ăĕĭŏŭ".includes(letter);
    return sorted(letters.filter((letter) => letter > "ÿ" && isPlain(letter) && isSameScript(letter)));
  });

/**
 * The letters that head a section of the language's dictionaries, and that another language's collation could take for
 * accented forms: Icelandic `á` and `ð`. CLDR writes letters that share a section side by side, as Russian `ЕЁ`.
 */
export const distinctLetters = (): Record<string, string> =>
  byAlphabet((tag, alphabet) => {
    const headings = (exemplars(tag).index ?? "").split(" ").flatMap((section) => lettersOf(section).slice(0, 1));
    const mayBeMerged = (letter: string) => /(?![a-z])\p{sc=Latin}/u.test(letter) || letter !== letter.normalize("NFD");
    return sorted(new Set(headings.filter((letter) => alphabet.includes(letter) && mayBeMerged(letter))));
  });

/** Each language's letters of several characters, with spaces between. Exemplars alone would add Hungarian's `ccs`. */
export const longLetters = (): Record<string, string> =>
  byAlphabet((tag) => {
    if (NO_LONG_LETTERS.includes(languageOf(tag))) return "";
    const { exemplarCharacters, index = "" } = exemplars(tag);
    const source = LONG_LETTERS_IN_EXEMPLARS.includes(languageOf(tag)) ? exemplarCharacters : index;
    const sequences =
      source
        .toLowerCase()
        .normalize("NFC")
        .match(/(?<=\{).*?(?=\})/g) ?? [];
    // One with a loose accent, such as Dutch `íj́`, is only a stressed form of another.
    const isLong = (letter: string) => !/\p{M}/u.test(letter) && [...graphemes.segment(letter)].length > 1;
    return sequences
      .map((letter) => letter.replace("*", ""))
      .filter(isLong)
      .join(" ");
  });

/** Emoji keywords name everyday things, as word lists do. */
function commonestInAnnotations(tag: string, script: RegExp): string {
  const annotations: Record<string, { default?: string[] }> = require(
    `cldr-annotations-full/annotations/${tag}/annotations.json`,
  ).annotations.annotations;
  const keywords = Object.values(annotations).flatMap((annotation) => annotation.default ?? []);

  const counts = new Map<string, number>();
  for (const character of keywords.join("").normalize("NFC")) {
    if (script.test(character) && /\p{Lo}/u.test(character)) counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, COMMON_CHARACTER_COUNT);
  return sorted(commonest.map(([character]) => character));
}

/** Plausible decoy keys for the languages that have no short alphabet. Japanese starts with its full-size hiragana. */
export function commonCharacters(): Record<string, string> {
  const hiragana = lettersOf(exemplars("ja").exemplarCharacters).filter(
    (letter) => /[あ-ん]/.test(letter) && !"ぃぅぇぉっゃゅょゎ".includes(letter),
  );
  return Object.fromEntries(
    Object.entries(LARGE_SCRIPTS).map(([tag, script]) => [
      tag,
      (tag === "ja" ? `${sorted(hiragana)}ー` : "") + commonestInAnnotations(tag, script),
    ]),
  );
}

/** An entry as tiles would spell it. Marks stay, since a tile is a whole cluster: a letter with its vowel signs. */
function asTiles(entry: string, language: string): string {
  const clusters = [...graphemes.segment(entry.toLocaleLowerCase(language).normalize("NFC"))];
  return clusters.map(({ segment }) => (/^[\p{L}\p{Nd}]/u.test(segment) ? segment : "")).join("");
}

/** By bare language, the sorted strings that shuffled tiles must not contain. None contains another. */
export function rudeWords(): Record<string, string[]> {
  const lists: Record<string, string[]> = require("naughty-words");
  const byLanguage = new Map<string, string[]>();
  for (const [tag, entries] of Object.entries(lists)) {
    if (tag === "tlh") continue;
    const language = tag === "no" ? "nb" : languageOf(tag);
    const words = entries
      .map((entry) => asTiles(entry, language))
      .filter((word) => word !== "" && (language === "en" || [...word].length <= LONGEST_CHANCE_WORD));
    byLanguage.set(language, [...new Set([...(byLanguage.get(language) ?? []), ...words])]);
  }
  return Object.fromEntries(
    [...byLanguage].map(([language, words]) => [
      language,
      words.filter((word) => !words.some((other) => other !== word && word.includes(other))).sort(),
    ]),
  );
}
