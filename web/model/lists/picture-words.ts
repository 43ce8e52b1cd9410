// Finds a picture for a word, in the interface languages.
import named from "built:pictures";

const articles = /^(?:the |an? |el |l[aeo]s? |l['’]|un[ae]? |der |die |das |[oa]s? |uma? |ال)/;

/** Arabic is written with or without its vowel marks. */
const keyOf = (word: string): string =>
  word
    .normalize()
    .toLowerCase()
    .replace(/[\u064B-\u0652]/g, "")
    .trim();

/** Returns the function that looks a word up, with or without its article. */
export function pictureFinder(language: string): (word: string) => string | undefined {
  const pictures = named.pictures.split(" ");
  const words = named.words[language.split("-")[0] ?? ""]?.split(" ") ?? [];
  const byWord = new Map(words.map((word, place) => [keyOf(word), pictures[place]]));
  byWord.delete("");
  return (word) => byWord.get(keyOf(word)) ?? byWord.get(keyOf(word).replace(articles, ""));
}
