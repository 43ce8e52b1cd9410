// Turns key presses into guesses when a list has letters of several characters, such as "sh".

export interface Typing {
  guesses: string[];
  /** The start of a long letter, which waits for the next key. */
  held: string;
}

const plain = (text: string, language: string): string =>
  text
    .toLocaleLowerCase(language)
    .normalize()
    .replace(/[‘’ʻʼ]/g, "'");

/** The guesses that `held` comes to when no more will follow: a long letter, or else each character. */
export function guessesIn(held: string, longLetters: readonly string[], language: string): string[] {
  const characters = [...held];
  for (let length = characters.length; length > 1; length--) {
    const start = characters.slice(0, length).join("");
    if (longLetters.some((letter) => plain(letter, language) === plain(start, language))) {
      return [start, ...characters.slice(length)];
    }
  }
  return characters;
}

export function typeOn(held: string, typed: string, longLetters: readonly string[], language: string): Typing {
  const text = plain(held + typed, language);
  const begun = longLetters.map((letter) => plain(letter, language)).filter((letter) => letter.startsWith(text));
  if (begun.some((letter) => letter !== text)) return { guesses: [], held: held + typed };
  if (begun.length > 0 || !held) return { guesses: [held + typed], held: "" };
  const next = typeOn("", typed, longLetters, language);
  return { guesses: [...guessesIn(held, longLetters, language), ...next.guesses], held: next.held };
}
