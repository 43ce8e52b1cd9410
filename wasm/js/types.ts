// The values that cross between JavaScript and C++. convert.cpp is the other side, and core/ says what they mean.
import type {
  ErrorCode,
  Game,
  KeyState,
  LetterCase,
  LevelChange,
  Move,
  Outcome,
  SheetKind,
  Source,
  Status,
  Style,
  TileKind,
} from "./generated/facts.ts";

export type {
  ErrorCode,
  Game,
  LetterCase,
  Move,
  Outcome,
  SheetKind,
  Source,
  Status,
  Style,
} from "./generated/facts.ts";

export interface LanguageData {
  letters: string;
  spareLetters: string;
  rudeWords: readonly string[];
  namedLetters?: readonly string[] | undefined;
  distinctLetters?: string;
}

export interface ListEntry {
  word: string;
  clue?: string;
}

export interface GameSettings {
  game: Game;
  source: Source;
  /** 0 for one player. */
  teams: number;
  wrongGuesses: number;
  hints: boolean;
  style: Style;
  startLevel: number;
  clues: boolean;
  showList: boolean;
  accentsCount: boolean;
  letterCase: LetterCase;
}

export interface Turn {
  outcome: Outcome;
  view: View;
  mayBeMisspelt: boolean;
}

export interface Layout {
  isRightToLeft: boolean;
  /** The places of the tiles between spaces, in the order to lay them along a line of that direction. */
  words: number[][];
}

/** How the pass that counts has gone. While missed words are practised, it is the pass that they were missed in. */
export interface PassResult {
  words: number;
  right: number;
  missed: number;
  hints: number;
  bestLevel: number;
  missedWords: WordView[];
}

export interface TileView {
  text: string;
  kind: TileKind;
  /** Of a letter, even a hidden one. */
  isRightToLeft: boolean;
}

export interface KeyView {
  letter: string;
  state: KeyState;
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
  status: Status;
  isFinished: boolean;
  canResume: boolean;
  isLastRound: boolean;
  round: number;
  isSecondTry: boolean;
  tiles: TileView[];
  keys: KeyView[];
  /** Only those that may be shown now. */
  clues: string[];
  answer: WordView[];
  tried: KeyView[];
  wrongGuessesAllowed: number;
  wrongGuessesLeft: number;
  canHint: boolean;
  answerTiles: TileView[];
  level: number;
  run: number;
  levelChange: LevelChange;
  highestLevel: number;
  words: number;
  right: number;
  missed: number;
  missedWords: WordView[];
  hints: number;
  bestLevel: number;
  teams: TeamView[];
  canUndo: boolean;
  canShowList: boolean;
  /** How many words the puzzle holds. */
  wordCount: number;
  /** At the summary: a missed word is still on the list. */
  canPractise: boolean;
  isPractice: boolean;
  result: PassResult;
  /** Of `answerTiles` if there are any, and otherwise of `tiles`. */
  layout: Layout;
}

export interface Exercise {
  tiles: TileView[];
  layout: Layout;
  clue: string;
  answers: [drawn: string, ...others: string[]];
}

/** JSON text that holds a `T`, or `{error}`. */
export type Reply<T> = string & { readonly holds: T };

export interface Challenge {
  letters: string;
  count: number;
  words: string[];
}

export type Verdict = Extract<Outcome, "right" | "wrong" | "wrong-count">;

type Created = Reply<{ address: number }>;

/** The functions of bindings.cpp and game_bindings.cpp. `list` and `game` are addresses in the engine's memory. */
export interface Bindings {
  setupUnsolved(phrase: string, language: string): Reply<{ unsolved: string }>;
  updateUnsolved(phrase: string, unsolved: string, guess: string, language: string): Reply<{ unsolved: string }>;

  createList(language: string, accentsCount: boolean, languageData: string, namedLetters: string): Created;
  freeList(list: number): void;
  addEntries(list: number, wordsAndClues: string): Reply<{ leftOut: { index: number; reason: ErrorCode }[] }>;
  wordsStillNeeded(list: number): number;
  isRightToLeft(list: number): boolean;
  makeChallenge(list: number, strikeOuts: number, seed: number): Reply<Challenge>;
  checkAnswer(list: number, letters: string, count: number, answer: string): Reply<{ outcome: Verdict }>;
  appendTile(list: number, typed: string, tile: string): string;
  makeWorksheet(list: number, kind: SheetKind, count: number, seed: number): Reply<{ exercises: Exercise[] }>;

  startGame(list: number, settings: GameSettings, seed: number): Created;
  resumeGame(list: number, save: string, settings: GameSettings | undefined): Created;
  resumeVersion1(list: number, state: string, earlier: string[], settings: GameSettings): Created;
  freeGame(game: number): void;
  playGame(game: number, list: number, move: Move, text: string): Reply<Turn>;
  viewGame(game: number, list: number): Reply<{ view: View }>;
  adjustGame(game: number, list: number, settings: GameSettings): Reply<object>;
  saveGame(game: number, list: number): string;
  wordsInGame(game: number, list: number): Reply<{ words: string[] }>;
  takenTiles(
    game: number,
    list: number,
    tiles: readonly string[],
    typed: string,
    tapped: readonly number[],
  ): Reply<{ places: number[] }>;
}
