// The values that cross between JavaScript and C++. convert.cpp is the other side, and core/ says what they mean.
import type {
  ErrorCode,
  Game,
  KeyState,
  LetterCase,
  LevelChange,
  Mistake,
  Move,
  Outcome,
  Prompt,
  SheetKind,
  Source,
  Stage,
  Status,
  Style,
  TileKind,
} from "./generated/facts.ts";

export type {
  ErrorCode,
  Game,
  LetterCase,
  Mistake,
  Move,
  Outcome,
  Prompt,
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
  sentence?: string | undefined;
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
  opensGently?: boolean;
  /** 0, the default, for no sets. */
  setSize?: number;
  /** 0, the default, for the whole list. */
  wordLimit?: number;
  isTest?: boolean;
  strikeOuts?: boolean;
  prompt?: Prompt;
  hasVoice?: boolean;
  cluesAreHelp?: boolean;
  spellAccentsCount?: boolean;
  /** The local date, in days since 1970, for a round that is dealt before the next move. */
  today?: number;
}

/** One try at one word. */
export interface Attempt {
  word: string;
  /** 2 when a missed word has come back. */
  tryNumber: number;
  isRight: boolean;
  typed: string;
  hints: number;
  sawList: boolean;
  /** A hint, or the list. */
  hadHelp: boolean;
  prompt: Exclude<Prompt, "automatic">;
  /** When its round was dealt. */
  day: number;
}

export interface Turn {
  outcome: Outcome;
  view: View;
  mayBeMisspelt: boolean;
  /** Those that this move recorded. In a test they are not to be shown. */
  attempts: Attempt[];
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

/** One place of the right spelling, and what the player wrote there. */
export interface CorrectionColumn {
  right: string;
  typed: string;
  mistake: Mistake;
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
  /** This and the four that follow are of the set, if the game has sets. */
  words: number;
  right: number;
  missed: number;
  missedWords: WordView[];
  hints: number;
  bestLevel: number;
  teams: TeamView[];
  /** The 3 of "Word 3 of 10". */
  wordNumber: number;
  /** At the summary of a set that was played to its end: how many words "more" brings. */
  wordsInNextSet: number;
  /** Until a test is finished, all that would tell of a verdict is zero. */
  isTest: boolean;
  /** 1, and up by one with each "again". */
  attemptNumber: number;
  /** First tries right, from 0 to 100, out of all the words of the pass that counts. */
  score: number;
  canUndo: boolean;
  canShowList: boolean;
  canShowClue: boolean;
  /** Every tile is struck out and a word has no clue. */
  offersList: boolean;
  /** How many words the puzzle holds. */
  wordCount: number;
  /** At the summary: a missed word is still on the list. */
  canPractise: boolean;
  isPractice: boolean;
  result: PassResult;
  prompt: Exclude<Prompt, "automatic">;
  lacksVoice: boolean;
  canCover: boolean;
  sentence: string;
  /** `answerTiles` has a tile for each column. */
  correction: CorrectionColumn[];
  mistake: Mistake;
  mustCopy: boolean;
  /** Of `answerTiles` if there are any, and otherwise of `tiles`. */
  layout: Layout;
}

export interface DailyRound {
  game: Game;
  word: string;
  seed: number;
}

/** Each mark is its place in `marks` of generated/facts.ts. */
export type Played = [day: number, marks: number[]];

export interface Standing {
  dayToPlay: number;
  streak: number;
  streakUntil: number;
  bestStreak: number;
  daysFinished: number;
}

interface DailyBindings {
  dailyPuzzle(list: number, day: number): Reply<{ rounds: DailyRound[] }>;
  dailyMark(isRight: boolean, hints: number): number;
  dailyScore(played: Played): number;
  dailyStanding(days: readonly Played[], today: number): Reply<Standing>;
}

export interface Memory {
  box: number;
  day: number;
  /** Empty if there has been none. */
  misspelling: string;
}

/** What the rules read of an attempt. */
export type Try = Pick<Attempt, "tryNumber" | "isRight" | "typed" | "hints" | "sawList" | "prompt" | "day">;

export type Candidate = Memory & { key: string };

/** The functions of progress_bindings.cpp. */
interface ProgressBindings {
  wordKeys(words: readonly string[], language: string): Reply<{ keys: string[] }>;
  remember(box: number, day: number, misspelling: string, attempt: Try): Reply<Memory>;
  stageOf(box: number): Reply<{ stage: Stage }>;
  isDue(box: number, day: number, today: number): boolean;
  chooseSitting(candidates: readonly Candidate[], today: number): Reply<{ keys: string[] }>;
}

export interface Exercise {
  tiles: TileView[];
  layout: Layout;
  /** With a gap where it holds the word. */
  clue: string;
  sentence: string;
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

export interface Table {
  pupils: { name: string; reports: number[]; counted: number; right: number; mayBeTwo: boolean; columns: number[] }[];
  words: { text: string; asked: number; right: number; misspellings: { typed: string; count: number }[] }[];
  hardWords: number;
  missing: number[];
}

/** The functions of the bindings.cpp files. `list` and `game` are addresses in the engine's memory. */
export interface Bindings extends DailyBindings, ProgressBindings {
  setupUnsolved(phrase: string, language: string): Reply<{ unsolved: string }>;
  updateUnsolved(phrase: string, unsolved: string, guess: string, language: string): Reply<{ unsolved: string }>;

  createList(language: string, accentsCount: boolean, languageData: string, namedLetters: string): Created;
  freeList(list: number): void;
  addEntries(list: number, entries: string): Reply<{ leftOut: { index: number; reason: ErrorCode }[] }>;
  wordsStillNeeded(list: number): number;
  wordsWithoutPrompt(list: number): Reply<{ words: string[] }>;
  isRightToLeft(list: number): boolean;
  makeChallenge(list: number, strikeOuts: number, seed: number): Reply<Challenge>;
  checkAnswer(list: number, letters: string, count: number, answer: string): Reply<{ outcome: Verdict }>;
  appendTile(list: number, typed: string, tile: string): string;
  makeWorksheet(
    list: number,
    kind: SheetKind,
    count: number,
    seed: number,
    version: number,
  ): Reply<{ exercises: Exercise[] }>;

  fullestCopies(reports: string): Reply<{ places: number[] }>;
  tabulate(reports: string, choices: string): Reply<Table>;

  startGame(list: number, settings: GameSettings, seed: number): Created;
  resumeGame(list: number, save: string, settings: GameSettings | undefined): Created;
  resumeVersion1(list: number, state: string, earlier: string[], settings: GameSettings): Created;
  resumePlace(list: number, place: string, settings: GameSettings, seed: number): Created;
  freeGame(game: number): void;
  playGame(game: number, list: number, move: Move, text: string, today: number): Reply<Turn>;
  viewGame(game: number, list: number): Reply<{ view: View }>;
  adjustGame(game: number, list: number, settings: GameSettings): Reply<object>;
  saveGame(game: number, list: number): string;
  placeOfGame(game: number, list: number): string;
  recordOfGame(game: number): Reply<{ attempts: Attempt[] }>;
  scoreOfGame(game: number): number;
  wordsInGame(game: number, list: number): Reply<{ words: string[] }>;
  dictationOfGame(game: number, list: number): Reply<{ phrases: string[] }>;
  takenTiles(
    game: number,
    list: number,
    tiles: readonly string[],
    typed: string,
    tapped: readonly number[],
  ): Reply<{ places: number[] }>;
}
