/** A Scramble puzzle. */
export interface Challenge {
  /** The shuffled letters, with `_` for each one struck out. U+200C keeps apart letters that would fuse. */
  letters: string;
  /** How many words it holds: 1, 2 or 3. */
  count: number;
  /** The words that were drawn. Others from the list may fit as well. */
  words: string[];
}

export type Verdict = "right" | "wrong" | "wrong-count";

/**
 * The rules of Hangman and Scramble. `language` is a tag such as `fr` or `pt_BR`, and English by default.
 * Bad input throws an Error, and the engine goes on working.
 */
export interface Engine {
  /** The phrase with one `-` for each letter. */
  setupUnsolved(phrase: string, language?: string): string;

  /** `unsolved` with every place of the letter `guess` revealed. */
  updateUnsolved(phrase: string, unsolved: string, guess: string, language?: string): string;

  /** Shuffles one to three of the words and strikes out letters. The same seed gives the same puzzle. */
  makeChallenge(words: readonly string[], strikeOuts: number, seed: number, language?: string): Challenge;

  /** Judges an answer by the puzzle's letters and count alone, so any words of the list that fit are right. */
  checkAnswer(
    words: readonly string[],
    puzzle: Pick<Challenge, "letters" | "count">,
    answer: string,
    language?: string,
  ): Verdict;
}

/** Starts an engine. It fetches nothing, and holds nothing that has to be freed. */
export default function createEngine(): Promise<Engine>;
