/// <reference lib="esnext.disposable" />

export interface WordsOptions {
  /** Repeats and entries with no letter are left out. Spell says a `sentence`, or shows it with a gap. */
  words: readonly (string | { word: string; clue?: string; sentence?: string })[];
  /** A tag such as `fr` or `pt_BR`. English by default. */
  language?: string;
  /**
   * The letters of the view's `keys`: a to z by default, or none for a language of another script. Any others that a
   * word needs come among decoys. Where the platform cannot collate the language, each is a letter in its own right.
   */
  alphabet?: string;
  /**
   * Up to 60 letters of several characters, such as `ll` or `igh`. Each is one tile and one key, longest match first.
   * One that is not two to four letters is ignored.
   */
  letters?: readonly string[];
}

export interface GameOptions extends WordsOptions {
  game: "hangman" | "scramble" | "spell";
  /** The same seed gives the same puzzles. Its low 32 bits count, and it is random by default. */
  seed?: number;
  /** Whether é differs from e even where the language files them together. By default, only in Spell. */
  accentsCount?: boolean;
  /** Hangman: how many wrong guesses lose a round, from 1 to 12. 7 by default. */
  wrongGuesses?: number;
  /** Scramble: up to three words in a puzzle (`classic`, the default), or always one. */
  style?: "classic" | "one-word";
  /** Scramble: how many letters are struck out at first. 0 by default. */
  startLevel?: number;
  /** Spell: how to ask for a word. If that cannot be done, or by default, the first that can of the three. */
  prompt?: "automatic" | "hear" | "clue" | "look";
  /** Spell: whether your program can say `dictation()` aloud. False by default. */
  hasVoice?: boolean;
  /** Each word comes once, with no verdict until the end: an answer is `done`, and leads straight to the next word. */
  isTest?: boolean;
  /** The game finishes after each set of this many words, and `more` goes on. By default it has no sets. */
  setSize?: number;
}

/**
 * Hangman has `guess` (with a letter), `solve` (with the phrase) and `hint`. Scramble has `answer` (with the words),
 * `skip` and `shuffle`. Spell has `answer`, `skip` ("I don't know") and `cover`; after a miss, its `answer` is the
 * copy, which is no try. `next` leaves a round that is over, and `quit` finishes early. A finished game can `resume`
 * after a quit, go on to `more` after a set, start `again`, or `practise` the missed words.
 */
export type Move =
  | "guess"
  | "solve"
  | "hint"
  | "answer"
  | "skip"
  | "shuffle"
  | "cover"
  | "next"
  | "quit"
  | "resume"
  | "again"
  | "practise"
  | "more";

/**
 * `done` is a move that is neither right nor wrong. Those after it change nothing: `list-asked` and `quit-asked` mean
 * that the answer was one of Scramble's commands, and `not-now` that the move does not apply. `other-script` is a
 * guess in a script that neither the language nor the words use, and `lone-jamo` one that is part of a Hangul syllable.
 * In Spell, `wrong-count` is an answer that is empty or far too long, and `miscopied` a copy that is not right.
 */
export type Outcome =
  | "right"
  | "wrong"
  | "hinted"
  | "done"
  | "not-a-letter"
  | "repeated"
  | "wrong-count"
  | "list-asked"
  | "quit-asked"
  | "not-now"
  | "other-script"
  | "lone-jamo"
  | "miscopied";

/** `swapped` is two neighbours, and `several` is said only of a whole answer. */
export type Mistake = "none" | "swapped" | "missing" | "extra" | "wrong" | "accent" | "several";

/** What a player may see. It is a plain object, which later moves leave as it is. */
export interface GameView {
  /** Of the round. */
  status: "playing" | "won" | "lost";
  /** True after the last round, or after `quit`. */
  isFinished: boolean;
  /** The puzzle. A `hidden` or `struck` tile has no text, and a `missed` one was still hidden when the round was lost. */
  tiles: { text: string; kind: "letter" | "hidden" | "missed" | "struck" | "space" | "sign" }[];
  /** A keyboard with every letter that the round needs. */
  keys: { letter: string; state: "unused" | "right" | "wrong" }[];
  /** One for each word of the puzzle, empty if it has none. Until the round is over, `____` hides the word in it. */
  clues: string[];
  /** Empty until the round is over. */
  answer: { text: string; clue: string; isRight: boolean }[];
  /** How many words the puzzle holds. */
  wordCount: number;
  /** Hangman. */
  wrongGuessesLeft: number;
  /** Scramble: how many letters are struck out. */
  level: number;
  /** Counts from 1. A missed word comes back once, in a later round. */
  round: number;
  /** Words that were right at the first try. */
  right: number;
  /** Words that were missed at the first try. */
  missed: number;

  /** This and the rest are Spell's alone. Its `tiles` are empty, unless `canCover` is true or the round is over. */
  prompt?: "hear" | "clue" | "look";
  /** Tell the player that there is no voice: `hear` was asked for, or a test has fallen back to `look`. */
  lacksVoice?: boolean;
  /** `tiles` shows the word. Play `cover` when the player asks, or starts to type. */
  canCover?: boolean;
  /** With a gap for the word while the prompt is `clue`, and whole once the round is over. */
  sentence?: string;
  /** After a wrong answer: the right spelling, character by character, with what was typed in each place. */
  correction?: { right: string; typed: string; mistake: Mistake }[];
  mistake?: Mistake;
  /** Ask the player to copy the right spelling. `next` does not insist on it. */
  mustCopy?: boolean;
}

/** A game in the engine's memory, where it stays until it is disposed of. Using it after that throws. */
export interface Game {
  play(move: Move, text?: string): { outcome: Outcome; view: GameView };
  view(): GameView;
  /** What to say for the prompt `hear`: the word, its sentence if it has one, and the word again. */
  dictation(): string[];
  /** The whole game with its settings, for `resumeGame`. It gives the answer away. */
  save(): string;
  dispose(): void;
  [Symbol.dispose](): void;
}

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
 * The rules of Hangman, Scramble and Spell. `language` is a tag such as `fr` or `pt_BR`, and English by default.
 * Bad input throws an Error, and the engine goes on working.
 */
export interface Engine {
  /** Starts a game that goes through the words, round after round. */
  startGame(options: GameOptions): Game;

  /** Goes on from `save`, even if the words have been edited since. */
  resumeGame(options: WordsOptions, save: string): Game;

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

/** Starts an engine. It fetches nothing, and only its games have to be freed. */
export default function createEngine(): Promise<Engine>;
