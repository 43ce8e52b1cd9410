// A word list that lives in the engine's memory, checked and indexed once for all the games played on it.
import { field, inbound, read } from "./boundary.ts";
import type { Bindings, Challenge, ErrorCode, Exercise, LanguageData, ListEntry, SheetKind, Verdict } from "./types.ts";

const noData: LanguageData = { letters: "", spareLetters: "", rudeWords: [] };

/** Enough that the calls cost nothing, and little enough that the engine's memory need not grow for the copy. */
const batchLength = 2 ** 15;

export class PreparedList {
  readonly engine: Bindings;
  #address: number | undefined;

  constructor(engine: Bindings, language: string, accentsCount = false, data = noData) {
    this.engine = engine;
    const batch = [data.letters, data.spareLetters, data.distinctLetters ?? "", ...data.rudeWords].map(field).join("");
    const named = data.namedLetters?.map(field).join("") ?? "";
    this.#address = read(engine.createList(inbound(language), accentsCount, batch, named)).address;
  }

  /** Where the list is in the engine's memory. Only GameHandle has a use for it. */
  get address(): number {
    if (this.#address === undefined) throw new Error("The list has been freed.");
    return this.#address;
  }

  free(): void {
    const address = this.#address;
    this.#address = undefined;
    if (address !== undefined) this.engine.freeList(address);
  }

  /** Returns the reason if the entry is left out. */
  add(word: string, clue = "", sentence = ""): ErrorCode | undefined {
    return read(this.engine.addEntries(this.address, field(word) + field(clue) + field(sentence))).leftOut[0]?.reason;
  }

  /** Adds entries in a few calls to the engine, and tells `onLeftOut` of each that is left out. */
  addAll(entries: readonly ListEntry[], onLeftOut?: (index: number, reason: ErrorCode) => void): void {
    let first = 0;
    let batch = "";
    entries.forEach(({ word, clue = "", sentence = "" }, last) => {
      batch += field(word) + field(clue) + field(sentence);
      if (batch.length < batchLength && last < entries.length - 1) return;
      const { leftOut } = read(this.engine.addEntries(this.address, batch));
      for (const { index, reason } of leftOut) onLeftOut?.(first + index, reason);
      first = last + 1;
      batch = "";
    });
  }

  /** Goes by the words, since a phrase is not always in the language that was picked for it. */
  isRightToLeft(): boolean {
    return this.engine.isRightToLeft(this.address);
  }

  /** How many more words a list that the player types must have. */
  wordsStillNeeded(): number {
    return this.engine.wordsStillNeeded(this.address);
  }

  /** The words that Spell has to show on a device with no voice, because no clue or sentence tells of them. */
  wordsWithoutPrompt(): string[] {
    return read(this.engine.wordsWithoutPrompt(this.address)).words;
  }

  makeChallenge(strikeOuts: number, seed: number): Challenge {
    return read(this.engine.makeChallenge(this.address, strikeOuts, seed));
  }

  checkAnswer(letters: string, count: number, answer: string): Verdict {
    return read(this.engine.checkAnswer(this.address, inbound(letters), count, inbound(answer))).outcome;
  }

  makeWorksheet(kind: SheetKind, count: number, seed: number, version = 0): Exercise[] {
    return read(this.engine.makeWorksheet(this.address, kind, count, seed, version)).exercises;
  }

  /**
   * The place among `tiles` that each letter of a half-typed answer takes, or -1 if none is left for it. `tapped[i]` is
   * the place that the player tapped for the i-th letter, or -1 if it was typed.
   */
  takenTiles(tiles: readonly string[], typed: string, tapped: readonly number[] = []): number[] {
    return read(this.engine.takenTiles(0, this.address, tiles, inbound(typed), tapped)).places;
  }

  /** `typed` and then the tile, kept apart where they would fuse. */
  appendTile(typed: string, tile: string): string {
    return this.engine.appendTile(this.address, inbound(typed), tile);
  }
}
