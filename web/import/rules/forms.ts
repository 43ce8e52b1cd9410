// Makes puzzles of words written the way dictionaries do: "aller (to go)", "un(e) ami(e)", "beau/belle", "le chat".
import { filled } from "../table.ts";
import { emoji, folded, hasLetter, longestWorthReading, tidy } from "../text.ts";
import type { OptionName, Options } from "../types.ts";
import { grammarTerm } from "./vocabulary.ts";

type Form = [word: string, clue: string];

/** Undefined when the entry is not of the form that the rule is for. */
type Rule = (word: string, clue: string) => Form[] | undefined;

const articles: Record<string, string> = {
  en: "the|an?",
  fr: "l[ea]|les|une?|des|du|de la",
  es: "el|l[oa]s|la|un[oa]s|una?",
  de: "der|die|das|eine?",
  pt: "[oa]s?|uma?|uns|umas",
  it: "il|l[oae]|gli|i|un[oa]?",
  nl: "de|het|een",
};

const ending =
  "-\\p{L}{1,6}|[aeo]s?|[nltsv]e|s|x|e?n|in(?:nen)?|t?rice|euse|eure|i?ère|ive|i?enne|onne|ette|ète|e?sse|ã|" +
  // These are words too, so they count only after the stem that takes them: "blanc/he", but not "she/he".
  "(?<=c.)(?:c?he|que)|(?<=el.)elle|(?<=al.)(?:ale|aux)|(?<=or.)ora|(?<=[éê]s.)esa|(?<=ng.)ue|(?<=x.)ce";
const isEnding = new RegExp(`^(?:${ending})$`, "u");
/** "ami(e)", "petit (e)", "amigo/a", "étudiant·e", and a leading "(se)" or "(to)". */
const optionalPart = new RegExp(
  `(?<=[\\p{L}\\p{M}])\\(-?\\p{L}{1,5}\\)| \\((?:${ending})\\)|` +
    `(?<=\\p{L}{3})(?:[/·*](?:${ending})|, ?¨?-¨?\\p{L}{1,6}){1,3}(?!\\p{L})|` +
    "^\\([^()]{1,5}\\) ?(?=\\p{L})",
  "gu",
);

/** In "le/la professeur" and "il/elle est", the last words belong to both. */
const sharedNoun = /^(l[ea]|el|un|der|ein|um?|[oa]|il|él|er|he|mon|ton|son)\/(\S+)( [^/]+)$/i;

const emojiBeside = new RegExp(`^(${emoji}) ?|\\s?(${emoji})$`, "gu");
const pronunciation = / (?:\/[^/ ][^/]*\/|\[[^[\]]*[ˈˌːɐ-ʒ][^[\]]*\])$/;

/** A pronunciation after a word is dropped, and an emoji beside it is its clue. Neither needs a switch. */
function bareForm(written: string, clue: string): Form {
  const pictures = written.match(emojiBeside)?.map(tidy) ?? [];
  const word = written.replace(emojiBeside, "").replace(pronunciation, "");
  return hasLetter(word) ? [word, filled([pictures.join(""), clue]).join(" ")] : [written, clue];
}

/** A final bracket, which may hold brackets of its own. */
const finalBracket = /[([（]((?:[^()[\]（）]|[([（][^()[\]（）]*[)\]）])+)[)\]）]$/;

/** A final bracket is a clue, unless it holds an ending: "aller (to go)". */
const bracketIsClue: Rule = (word, clue) => {
  const found = finalBracket.exec(word);
  const [before, inside = ""] = [word.slice(0, found?.index ?? 0), found?.[1]];
  const isJoined = word[before.length] !== "（" && !before.endsWith(" ") && /^\p{L}{1,5}$/u.test(inside);
  if (!hasLetter(before) || isJoined || isEnding.test(inside)) return undefined;
  // A gender adds nothing to a meaning: "maison (f) - house".
  const joined = clue && grammarTerm.test(folded(inside)) ? clue : filled([tidy(inside), clue]).join("; ");
  return bracketIsClue(before.trim(), joined) ?? [[before.trim(), joined]];
};

/** Letters in brackets that touch a word: "colo(u)r", "accident(ally)", "(un)happy". */
const optionalLetters = /(?<=[\p{L}\p{M}])\(-?(\p{L}{1,5})\)|\((\p{L}{1,5})\)(?=\p{L})/gu;

/** True of "colo(u)r", which has two spellings to learn, and not of "ami(e)", whose ending is usually left off. */
export const hasTwoSpellings = (word: string): boolean =>
  [...word.matchAll(optionalLetters)].some(([, after, before]) => !isEnding.test(after ?? before ?? ""));

/** Optional letters give an entry without them and one with them: "colo(u)r". */
const bothForms: Rule = (word, clue) => {
  const short = word.replace(optionalLetters, "");
  return short === word
    ? undefined
    : [
        [short, clue],
        [word.replace(optionalLetters, "$1$2"), clue],
      ];
};

/** Optional parts are dropped: "un(e) ami(e)". */
const dropEndings: Rule = (word, clue) => {
  const bare = word.replace(optionalPart, "");
  // Without its ending, "le/la cousin(e)" has no noun for "la".
  return bare === word ? undefined : [[bare.replace(sharedNoun, "$1$3"), clue]];
};

/** Two words, both with a capital or both without. So not "Hello, world", nor a verb's parts: "go, went, gone". */
const synonyms = /^\p{Ll}[^\s,]*, \p{Ll}[^\s,]*$|^\p{Lu}[^\s,]*, \p{Lu}[^\s,]*$/u;

/** "beau/belle", "Auto; Wagen" and, before a clue, "sofa, couch" are two entries. "km/h" is one. */
const splitAtSlash: Rule = (word, clue) => {
  const [, first, second, shared] = sharedNoun.exec(word) ?? [];
  const separator = clue && synonyms.test(word) ? "," : /[/;；](?![^()]{0,60}\))/;
  const forms = shared ? [first + shared, second + shared] : word.split(separator).map(tidy);
  const areWords = forms.length > 1 && forms.every((form) => /\p{L}[\p{L}\p{M}]|\p{Lo}/u.test(form));
  return areWords ? forms.map((form) => [form, clue]) : undefined;
};

/** Returns a function that gives the entries which a word stands for, and adds the options that apply to `offered`. */
export function formReader(options: Options, offered: Set<OptionName>, language: string): (...form: Form) => Form[] {
  // English is where every list starts, so it says nothing of the words. Dutch "de" would spoil "de rien".
  const { nl: _, ...common } = articles;
  const own = language.startsWith("en") ? undefined : articles[language.slice(0, 2)];
  const article = new RegExp(`^((?:${own ?? Object.values(common).join("|")})(?:\\(e\\))? |(?:l|un)['’] ?)(.+)`, "i");
  // An article moves to the clue: "le chat".
  const dropArticles: Rule = (word, clue) => {
    const [, dropped, noun = ""] = article.exec(word) ?? [];
    return hasLetter(noun) ? [[noun, clue ? `${dropped}… (${clue})` : `${dropped}…`]] : undefined;
  };
  const inOrder = Object.entries({ bracketIsClue, bothForms, dropEndings, splitAtSlash, dropArticles });
  return (word, clue) => {
    if (word.length > longestWorthReading) return [[word, clue]];
    let forms = [bareForm(tidy(word), clue)];
    for (const [name, rule] of inOrder as [OptionName, Rule][]) {
      forms = forms.flatMap((form) => {
        const changed = rule(...form);
        if (changed) offered.add(name);
        return (options[name] && changed) || [form];
      });
    }
    return forms;
  };
}
