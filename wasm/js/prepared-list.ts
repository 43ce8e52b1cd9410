// The one thing that lives in the engine's memory between calls. This module alone holds its handle and frees it.
import { inbound, orThrow } from "./boundary.ts";
import type {
  Bindings,
  ErrorCode,
  Exercise,
  LanguageData,
  LetterCase,
  Move,
  Settings,
  SheetKind,
  State,
  Turn,
  View,
} from "./types.ts";

const noData: LanguageData = { letters: "", spareLetters: "", rudeWords: [] };

export class PreparedList {
  readonly #engine: Bindings;
  #handle: number | undefined;

  constructor(engine: Bindings, language: string, accentsCount = false, data = noData) {
    this.#engine = engine;
    this.#handle = orThrow(engine.createList(inbound(language), accentsCount, data));
  }

  get #list(): number {
    if (this.#handle === undefined) throw new Error("The list has been freed.");
    return this.#handle;
  }

  free(): void {
    const handle = this.#handle;
    this.#handle = undefined;
    if (handle !== undefined) this.#engine.freeList(handle);
  }

  /** Returns the reason if the entry is left out. */
  add(word: string, clue = ""): ErrorCode | undefined {
    return this.#engine.addEntry(this.#list, inbound(word), inbound(clue));
  }

  /** How many more words a list that the player types must have. */
  wordsStillNeeded(): number {
    return this.#engine.wordsStillNeeded(this.#list);
  }

  makeChallenge(strikeOuts: number, seed: number): { letters: string; count: number; words: string[] } {
    return orThrow(this.#engine.makeChallenge(this.#list, strikeOuts, seed));
  }

  checkAnswer(letters: string, count: number, answer: string): "right" | "wrong" | "wrong-count" {
    return orThrow(this.#engine.checkAnswer(this.#list, inbound(letters), count, inbound(answer)));
  }

  makeWorksheet(kind: SheetKind, count: number, seed: number): Exercise[] {
    return this.#engine.makeWorksheet(this.#list, count, seed, kind === "scrambles");
  }

  start(settings: Settings, seed: number): State {
    return orThrow(this.#engine.start(this.#list, settings, seed));
  }

  adjust(state: State, settings: Settings): State {
    return orThrow(this.#engine.adjust(this.#list, state.toWellFormed(), settings));
  }

  play(state: State, move: Move, text = ""): Turn {
    return orThrow(this.#engine.play(this.#list, state.toWellFormed(), move, inbound(text)));
  }

  view(state: State, letterCase: LetterCase = "as-written"): View {
    return orThrow(this.#engine.view(this.#list, state.toWellFormed(), letterCase));
  }

  /** For a spoken prompt. They give the round away. */
  wordsInPlay(state: State): string[] {
    return orThrow(this.#engine.wordsInPlay(this.#list, state.toWellFormed()));
  }

  /** The places among `tiles` that a half-typed answer takes up. */
  takenTiles(tiles: readonly string[], typed: string): number[] {
    return this.#engine.takenTiles(this.#list, tiles, inbound(typed));
  }

  /** `typed` and then the tile, kept apart where they would fuse. */
  appendTile(typed: string, tile: string): string {
    return this.#engine.appendTile(this.#list, inbound(typed), tile);
  }
}
