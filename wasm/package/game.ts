// startGame and resumeGame: a GameHandle that owns its list, and shows callers a small part of the page's view.
import { GameHandle } from "../js/game-handle.ts";
import { defaultWrongGuesses, games, moves, prompts, styles } from "../js/generated/facts.ts";
import type { PreparedList } from "../js/prepared-list.ts";
import type { Bindings, GameSettings, ListEntry, View } from "../js/types.ts";
import { count, flag, oneOf, seedFrom, string, text, worded } from "./arguments.ts";
import type { Game, GameOptions, GameView, WordsOptions } from "./index.d.mts";
import { languageDataOf } from "./language.ts";
import { listOf } from "./list.ts";

/** Where the platform lacks the symbol, compilers of `using` look for this one instead. */
const disposeSymbol: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** The package has no team games, and no list to open. */
const publicMoves = moves.filter((move) => move !== "pass" && move !== "undo" && move !== "show-list");

const publicPrompts = prompts.filter((prompt) => prompt !== "none");

function entriesOf(words: WordsOptions["words"]): ListEntry[] {
  if (!Array.isArray(words)) throw new TypeError("words must be an array of strings or of { word, clue }.");
  return Array.from(words, (entry) => {
    const { word, clue = "", sentence = "" } = typeof entry === "string" ? { word: entry } : (entry ?? {});
    return {
      word: string(word, "Each word"),
      clue: string(clue, "Each clue"),
      sentence: string(sentence, "Each sentence"),
    };
  });
}

function settingsOf(options: GameOptions): GameSettings {
  const { game, wrongGuesses = defaultWrongGuesses, style = "classic", startLevel = 0 } = options;
  const { prompt = "automatic", hasVoice = false, isTest = false, accentsCount = game === "spell" } = options;
  return {
    game: oneOf(games, game, "game"),
    wrongGuesses: count(wrongGuesses, "wrongGuesses"),
    style: oneOf(styles, style, "style"),
    startLevel: count(startLevel, "startLevel"),
    accentsCount: flag(accentsCount, "accentsCount"),
    setSize: count(options.setSize ?? 0, "setSize"),
    spellAccentsCount: accentsCount,
    prompt: oneOf(publicPrompts, prompt, "prompt"),
    hasVoice: flag(hasVoice, "hasVoice"),
    isTest: flag(isTest, "isTest"),
    source: "list",
    teams: 0,
    hints: true,
    clues: true,
    showList: true,
    letterCase: "as-written",
  };
}

function publicView(view: View): GameView {
  const { status, isFinished, keys, clues, answer, wordCount, wrongGuessesLeft, level, round, right, missed } = view;
  const tiles = view.tiles.map(({ text, kind }) => ({ text, kind }));
  const shared = { status, isFinished, tiles, keys, clues, answer, wordCount, round, right, missed };
  const { prompt, lacksVoice, canCover, sentence, correction, mistake, mustCopy } = view;
  const spelling = prompt === "none" ? {} : { prompt, lacksVoice, canCover, sentence, correction, mistake, mustCopy };
  return { ...shared, wrongGuessesLeft, level, ...spelling };
}

function publicGame(handle: GameHandle, list: PreparedList): Game {
  const dispose = (): void => {
    handle.dispose();
    list.free();
  };
  return {
    play(move, typed = "") {
      const { outcome, view } = handle.play(oneOf(publicMoves, move, "move"), text(typed, "text"));
      return { outcome, view: publicView(view) };
    },
    view: () => publicView(handle.view()),
    dictation: () => handle.dictation(),
    save: () => handle.save(),
    dispose,
    [disposeSymbol]: dispose,
  };
}

function open(
  engine: Bindings,
  options: WordsOptions,
  accentsCount: boolean,
  handleFor: (list: PreparedList) => GameHandle,
): Game {
  return worded(() => {
    const { words, language = "en" } = options;
    const list = listOf(engine, entriesOf(words), { language, accentsCount, data: languageDataOf(options) });
    try {
      return publicGame(handleFor(list), list);
    } catch (error) {
      list.free();
      throw error;
    }
  });
}

function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object with words.");
}

export function startGame(engine: Bindings, options: GameOptions): Game {
  checkOptions(options);
  const settings = settingsOf(options);
  const { seed = Math.floor(Math.random() * 2 ** 32) } = options;
  return open(engine, options, settings.accentsCount, (list) => GameHandle.start(list, settings, seedFrom(seed)));
}

export function resumeGame(engine: Bindings, options: WordsOptions, save: string): Game {
  checkOptions(options);
  return open(engine, options, false, (list) => GameHandle.resume(list, string(save, "save")));
}
