// Makes puzzles of words written the way dictionaries do: "aller (to go)", "un(e) ami(e)", "beau/belle", "le chat".
import type { Row as Entry } from "../model/lists/list.ts";
import { filled, hasLetter, tidy } from "./grid.ts";

/** In the order in which they apply. */
export const formSwitches = ["bracketIsClue", "dropEndings", "splitAtSlash", "dropArticles"] as const;

/** Undefined when the entry is not of the form that the rule is for. */
type Rule = (word: string, clue: string) => Entry[] | undefined;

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
    `(?<=\\p{L}{3})(?:[/·*](?:${ending})|, ?-\\p{L}{1,6}){1,3}(?!\\p{L})|` +
    "^\\([^()]{1,5}\\) ?(?=\\p{L})",
  "gu",
);

/** In "le/la professeur" and "il/elle est", the last words belong to both. */
const sharedNoun = /^(l[ea]|el|un|der|ein|um?|[oa]|il|él|er|he|mon|ton|son)\/(\S+)( [^/]+)$/i;

const bracketIsClue: Rule = (word, clue) => {
  const [, before = "", inside = ""] = /^(.*)[([（]([^()[\]（）]+)[)\]）]$/.exec(word) ?? [];
  const isJoined = word[before.length] !== "（" && !before.endsWith(" ") && /^\p{L}{1,5}$/u.test(inside);
  if (!hasLetter(before) || isJoined || isEnding.test(inside)) return undefined;
  const joined = filled([tidy(inside), clue]).join("; ");
  return bracketIsClue(before.trim(), joined) ?? [[before.trim(), joined]];
};

const dropEndings: Rule = (word, clue) => {
  const bare = word.replace(optionalPart, "");
  // Without its ending, "le/la cousin(e)" has no noun for "la".
  return bare === word ? undefined : [[bare.replace(sharedNoun, "$1$3"), clue]];
};

const splitAtSlash: Rule = (word, clue) => {
  const [, first, second, shared] = sharedNoun.exec(word) ?? [];
  const forms = shared ? [first + shared, second + shared] : word.split(/\/(?![^()]{0,60}\))/).map(tidy);
  const areWords = forms.length > 1 && forms.every((form) => /\p{L}[\p{L}\p{M}]|\p{Lo}/u.test(form));
  return areWords ? forms.map((form) => [form, clue]) : undefined;
};

export function formRules(language: string): Record<(typeof formSwitches)[number], Rule> {
  // English is where every list starts, so it says nothing of the words. Dutch "de" would spoil "de rien".
  const { nl: _, ...common } = articles;
  const own = language.startsWith("en") ? undefined : articles[language.slice(0, 2)];
  const article = new RegExp(`^((?:${own ?? Object.values(common).join("|")})(?:\\(e\\))? |(?:l|un)['’] ?)(.+)`, "i");
  const dropArticles: Rule = (word, clue) => {
    const [, dropped, noun = ""] = article.exec(word) ?? [];
    return hasLetter(noun) ? [[noun, clue ? `${dropped}… (${clue})` : `${dropped}…`]] : undefined;
  };
  return { bracketIsClue, dropEndings, splitAtSlash, dropArticles };
}
