// Which language a list is in, and whether its letters agree.
import letters from "built:letters";
import { is } from "valibot";
import { type LanguageFit, languageFit } from "../import/language.ts";
import { type Entry, languageSchema } from "../model/lists/list.ts";
import { fallbackOf, knownTag } from "../model/lists/world-languages.ts";

const alphabets = { ...letters.alphabets, ...letters.commonCharacters };

const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;

/** A file's tag as the menu has it. A language that the page has no alphabet for keeps its tag, so the menu can say so. */
export const tagFromFile = (tag = ""): string | undefined =>
  is(languageSchema, tag) && fallbackOf(tag) ? tag : knownTag(tag);

/**
 * `stated` is the teacher's choice or the file's. Without one, another script settles the matter, but a few accents do
 * not: they only make `fit` offer another language.
 */
export function listLanguage(
  entries: readonly Entry[],
  stated: string | undefined,
  usual: string,
): { language: string; fit: LanguageFit } {
  const language = stated ?? usual;
  const fit = languageFit(entries, knownTag(language) ?? language, alphabets);
  if (stated || !fit.likely || scriptOf(fit.likely) === scriptOf(language)) return { language, fit };
  return { language: fit.likely, fit: languageFit(entries, fit.likely, alphabets) };
}
