// A game that lives in the engine's memory. The page and the npm package both play through this class.
import { inbound, read, wellFormed } from "./boundary.ts";
import type { PreparedList } from "./prepared-list.ts";
import type { Attempt, GameSettings, Move, Reply, Turn, View } from "./types.ts";

const inFull = ({
  setSize = 0,
  wordLimit = 0,
  strikeOuts = true,
  prompt = "automatic",
  spellAccentsCount = true,
  today = 0,
  ...settings
}: GameSettings): GameSettings => ({ ...settings, setSize, wordLimit, strikeOuts, prompt, spellAccentsCount, today });

/** Its list must outlive it. Once either is freed every method throws, except `dispose`, which is always safe. */
export class GameHandle {
  readonly #list: PreparedList;
  #address: number | undefined;

  private constructor(list: PreparedList, created: Reply<{ address: number }>) {
    this.#list = list;
    this.#address = read(created).address;
  }

  static start(list: PreparedList, settings: GameSettings, seed: number): GameHandle {
    return new GameHandle(list, list.engine.startGame(list.address, inFull(settings), seed));
  }

  /** Opens what `save` gave, even if the list has been edited since. Throws the EngineError "bad-save" if it cannot. */
  static resume(list: PreparedList, save: string, settings?: GameSettings): GameHandle {
    return new GameHandle(list, list.engine.resumeGame(list.address, wellFormed(save), settings && inFull(settings)));
  }

  /** Opens a game as release 1's page stored it, and throws like `resume`. */
  static resumeVersion1(
    list: PreparedList,
    state: string,
    earlier: readonly string[],
    settings: GameSettings,
  ): GameHandle {
    const states = earlier.map(wellFormed);
    return new GameHandle(list, list.engine.resumeVersion1(list.address, wellFormed(state), states, inFull(settings)));
  }

  /** Opens what `place` gave, with the same list, game and seed, and throws like `resume`. */
  static resumePlace(list: PreparedList, place: string, settings: GameSettings, seed: number): GameHandle {
    return new GameHandle(list, list.engine.resumePlace(list.address, inbound(place), inFull(settings), seed));
  }

  get #game(): number {
    if (this.#address === undefined) throw new Error("The game has been disposed of.");
    return this.#address;
  }

  /** `today` dates any round that the move deals. */
  play(move: Move, text = "", today = 0): Turn {
    return read(this.#list.engine.playGame(this.#game, this.#list.address, move, inbound(text), today));
  }

  view(): View {
    return read(this.#list.engine.viewGame(this.#game, this.#list.address)).view;
  }

  /** Changes the settings without losing progress. */
  adjust(settings: GameSettings): void {
    read(this.#list.engine.adjustGame(this.#game, this.#list.address, inFull(settings)));
  }

  /** The whole game as text, to be stored and never read. */
  save(): string {
    return this.#list.engine.saveGame(this.#game, this.#list.address);
  }

  /** How far the game has come, in at most 4,096 plain characters. core/session/place.h says what it drops. */
  place(): string {
    return this.#list.engine.placeOfGame(this.#game, this.#list.address);
  }

  /** The attempts of the pass that counts, oldest first. During a test they are not to be shown. */
  record(): Attempt[] {
    return read(this.#list.engine.recordOfGame(this.#game)).attempts;
  }

  /** As the view's, but also during a test. */
  score(): number {
    return this.#list.engine.scoreOfGame(this.#game);
  }

  /** For a spoken prompt. They give the round away, so no view holds them. */
  wordsInPlay(): string[] {
    return read(this.#list.engine.wordsInGame(this.#game, this.#list.address)).words;
  }

  /** What a Hear prompt says: the word, its sentence if it has one, and the word again. */
  dictation(): string[] {
    return read(this.#list.engine.dictationOfGame(this.#game, this.#list.address)).phrases;
  }

  /** As PreparedList's, but by the rule for accents that this round was dealt with. */
  takenTiles(tiles: readonly string[], typed: string, tapped: readonly number[] = []): number[] {
    return read(this.#list.engine.takenTiles(this.#game, this.#list.address, tiles, inbound(typed), tapped)).places;
  }

  dispose(): void {
    const address = this.#address;
    this.#address = undefined;
    if (address !== undefined) this.#list.engine.freeGame(address);
  }
}
