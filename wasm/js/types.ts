// The values that cross between JavaScript and C++. convert.cpp is the other side, and core/ says what they mean.

export type ErrorCode =
  | "not-utf8"
  | "too-long"
  | "list-too-long"
  | "no-letter"
  | "duplicate"
  | "empty-list"
  | "bad-language"
  | "bad-guess"
  | "bad-puzzle"
  | "bad-settings"
  | "bad-save";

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
  | "not-now";

export type Move =
  | "guess"
  | "solve"
  | "hint"
  | "answer"
  | "skip"
  | "shuffle"
  | "pass"
  | "next"
  | "quit"
  | "resume"
  | "again"
  | "practise";

export type Game = "hangman" | "scramble";
export type Style = "classic" | "one-word";
export type LetterCase = "as-written" | "capitals" | "small";

/** A whole session. It is to be stored and handed back, never read. */
export type State = string;

export interface LanguageData {
  letters: string;
  spareLetters: string;
  rudeWords: readonly string[];
}

export interface Settings {
  game: Game;
  wrongGuesses: number;
  hints: boolean;
  style: Style;
  startLevel: number;
  endless: boolean;
  retry: boolean;
  teams: number;
}

export interface Turn {
  state: State;
  outcome: Outcome;
}

export interface TileView {
  text: string;
  kind: "letter" | "hidden" | "missed" | "struck" | "space" | "sign";
  /** Of a letter, even a hidden one. */
  isRightToLeft: boolean;
}

export interface KeyView {
  letter: string;
  state: "unused" | "right" | "wrong";
}

export interface WordView {
  text: string;
  clue: string;
  isRight: boolean;
}

export interface TeamView {
  score: number;
  place: number;
  hasTurn: boolean;
}

export interface View {
  status: "playing" | "won" | "lost";
  isFinished: boolean;
  canResume: boolean;
  isLastRound: boolean;
  round: number;
  isSecondTry: boolean;
  tiles: TileView[];
  keys: KeyView[];
  clues: string[];
  answer: WordView[];
  tried: KeyView[];
  wrongGuessesAllowed: number;
  wrongGuessesLeft: number;
  canHint: boolean;
  answerTiles: TileView[];
  level: number;
  run: number;
  levelChange: "none" | "up" | "down";
  highestLevel: number;
  words: number;
  right: number;
  missed: number;
  missedWords: WordView[];
  hints: number;
  bestLevel: number;
  teams: TeamView[];
}

export type SheetKind = "scrambles" | "missing-letters";

export interface Exercise {
  tiles: TileView[];
  clue: string;
  answers: [drawn: string, ...others: string[]];
}

export type Fallible<T> = T | { error: ErrorCode };

/** The functions of bindings.cpp. `list` is a handle from createList. */
export interface Bindings {
  setupUnsolved(phrase: string, language: string): Fallible<string>;
  updateUnsolved(phrase: string, unsolved: string, guess: string, language: string): Fallible<string>;
  createList(language: string, accentsCount: boolean, data: LanguageData): Fallible<number>;
  freeList(list: number): void;
  addEntry(list: number, word: string, clue: string): ErrorCode | undefined;
  wordsStillNeeded(list: number): number;
  makeChallenge(
    list: number,
    strikeOuts: number,
    seed: number,
  ): Fallible<{ letters: string; count: number; words: string[] }>;
  checkAnswer(
    list: number,
    letters: string,
    count: number,
    answer: string,
  ): Fallible<"right" | "wrong" | "wrong-count">;
  start(list: number, settings: Settings, seed: number): Fallible<State>;
  adjust(list: number, state: State, settings: Settings): Fallible<State>;
  play(list: number, state: State, move: Move, text: string): Fallible<Turn>;
  view(list: number, state: State, letterCase: LetterCase): Fallible<View>;
  wordsInPlay(list: number, state: State): Fallible<string[]>;
  takenTiles(list: number, tiles: readonly string[], typed: string): number[];
  appendTile(list: number, typed: string, tile: string): string;
  makeWorksheet(list: number, count: number, seed: number, isScramble: boolean): Exercise[];
}
