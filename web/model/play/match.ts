// A game in progress on this page. It passes moves to the engine, publishes the view, and keeps the game in storage.

import { type Signal, signal } from "@preact/signals";
import { EngineError } from "../../../wasm/js/boundary.ts";
import { GameHandle } from "../../../wasm/js/game-handle.ts";
import { wordsInSet } from "../../../wasm/js/generated/facts.ts";
import type { PreparedList } from "../../../wasm/js/prepared-list.ts";
import type { Attempt, Game, GameSettings, LetterCase, Move, Outcome, Turn, View } from "../../../wasm/js/types.ts";
import { afterPaint } from "../../platform/after-paint.ts";
import { EngineCrash } from "../../platform/engine.ts";
import { localText, watchLocal } from "../../platform/local.ts";
import { randomSeed } from "../../platform/random.ts";
import { today } from "../../platform/today.ts";
import { languageDataFor } from "../lists/language-data.ts";
import { type Entry, isOneRound, isPhrase, type Playable, type Script, scriptOf } from "../lists/list.ts";
import { prepareList } from "../lists/prepare.ts";
import { type Player, player } from "../players/players.ts";
import type { Rules } from "../rules.ts";
import { opening } from "./opening.ts";
import { readSave, type Save, saveKey, writeSave } from "./saves.ts";

export interface LastMove extends Omit<Turn, "view"> {
  move: Move;
  text: string;
  before: View;
  /** Differs from move to move, so that the same message is shown and spoken again. */
  serial: number;
}

export interface Moment {
  view: View;
  last?: LastMove;
  /** True if the view changed because the game was played on in another tab. */
  hasCaughtUp?: boolean;
}

export interface Setup {
  game: Game;
  list: Playable;
  /** By default, the one who is playing now. */
  player?: Player;
  rules: Rules;
  letterCase: LetterCase;
  shufflesLetters: boolean;
  /** 0 for one player. */
  teams: number;
  /** From `Match.place`, perhaps on another computer. It is used unless the game saved here is as far on. */
  place?: string | undefined;
  /** Whether the device can say the words. It is awaited once the list is ready, and `setVoice` changes it later. */
  voice?: Promise<boolean> | undefined;
}

function settingsFor({ game, list, rules, letterCase, teams }: Setup, hasVoice: boolean): GameSettings {
  const source = isOneRound(list)
    ? "phrase"
    : list.origin === "typed" || list.origin === "review"
      ? list.origin
      : "list";
  // The built-in lists' written clues would give most words away.
  const cluesAreHelp = list.origin === "built-in" && !list.hasPictures;
  const extent = list.lesson ? { wordLimit: rules.wordsInHandout } : { setSize: wordsInSet, opensGently: true };
  return { ...rules, ...extent, game, source, letterCase, teams, hasVoice, cluesAreHelp };
}

/** Undefined if what it opens is damaged. */
function unlessDamaged(open: () => GameHandle): GameHandle | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof EngineError) return undefined;
    throw error;
  }
}

/** Keeps the game that is further on, or `saved` if they are level, and disposes of the other. */
function furtherOn(saved: GameHandle, placed: GameHandle): GameHandle {
  const lead =
    placed.view().attemptNumber - saved.view().attemptNumber || placed.record().length - saved.record().length;
  (lead > 0 ? saved : placed).dispose();
  return lead > 0 ? placed : saved;
}

const isOpening = ({ game, list, teams, rules }: Setup): boolean =>
  game === opening.game &&
  list.id === opening.listId &&
  teams === 0 &&
  !rules.accentsCount &&
  !localText(saveKey(game, list.id));

export class Match {
  readonly game: Game;
  readonly list: Playable;
  readonly player: Player;
  readonly entries: readonly Entry[];
  readonly script: Script;
  readonly prepared: PreparedList;
  readonly moment: Signal<Moment>;
  readonly #key: string;
  readonly #lifetime = new AbortController();
  readonly #saving = afterPaint(() => this.#save(), this.#lifetime.signal);
  #settings: GameSettings;
  #handle: GameHandle;
  #playedAt = 0;
  /** The save as this tab last read or wrote it. If storage holds anything else, another tab has played. */
  #stored: string | null = null;
  #serial = 0;

  /** Resumes the saved game, or starts one if there is none. The caller closes it. */
  static async open(setup: Setup, signal?: AbortSignal): Promise<Match> {
    const { list, rules, shufflesLetters } = setup;
    const entries = await list.entries();
    const data = await languageDataFor(list, entries, shufflesLetters);
    const prepared = await prepareList(entries, list.language, {
      accentsCount: rules.accentsCount,
      data,
      signal,
      isOpening: isOpening(setup),
    });
    try {
      const hasVoice = setup.voice ? await setup.voice : false;
      signal?.throwIfAborted();
      return new Match(setup, entries, prepared, hasVoice);
    } catch (error) {
      prepared.free();
      throw error;
    }
  }

  private constructor(setup: Setup, entries: readonly Entry[], prepared: PreparedList, hasVoice: boolean) {
    this.game = setup.game;
    this.list = setup.list;
    this.player = setup.player ?? player.peek();
    this.entries = entries;
    this.script = scriptOf(setup.list.language, prepared);
    this.prepared = prepared;
    this.#key = saveKey(setup.teams ? "teams" : setup.game, setup.list.id, this.player.id);
    this.#settings = settingsFor(setup, hasVoice);
    this.#handle = this.#load(setup.place);
    this.moment = signal({ view: this.#handle.view() });
    this.#saving.schedule();
    watchLocal(this.#key, () => this.#catchUp(), this.#lifetime.signal);
  }

  /** The time of the last move, in milliseconds since 1970. */
  get playedAt(): number {
    return this.#playedAt;
  }

  play(move: Move, text = ""): Outcome {
    // The move was meant for a board that is out of date.
    if (this.#catchUp()) return "not-now";
    const { view, ...result } = this.#handle.play(move, text, today());
    this.#playedAt = Date.now();
    this.#saving.schedule();
    this.moment.value = {
      view,
      last: { ...result, move, text, before: this.moment.peek().view, serial: ++this.#serial },
    };
    // A page that is closed before the paint must not give a second try.
    if (view.isTest) this.#saving.finish();
    return result.outcome;
  }

  /** The list is help with the round in play. Nothing on the board changes. */
  noteListOpened(): void {
    this.#handle.play("show-list", "", today());
    this.#saving.schedule();
  }

  /** The attempts of the pass that counts, oldest first. During a test they are not to be shown. */
  record(): Attempt[] {
    return this.#handle.record();
  }

  /** As the view's, but also during a test. */
  score(): number {
    return this.#handle.score();
  }

  /** How far the game has come, short enough for an LMS. `Setup.place` goes on from it. */
  place(): string {
    return this.#handle.place();
  }

  /** The words in play, to be spoken and not shown. */
  prompt(): string[] {
    return this.#handle.wordsInPlay();
  }

  /** What a Hear prompt says. */
  dictation(): string[] {
    return this.#handle.dictation();
  }

  /** The place among `tiles` that each letter of a half-typed answer takes. */
  takenTiles(tiles: readonly string[], typed: string, tapped: readonly number[]): number[] {
    return this.#handle.takenTiles(tiles, typed, tapped);
  }

  /** Needs no save, because a game is always resumed with the settings of the day. */
  adjust(setup: Setup): void {
    this.#change(settingsFor(setup, this.#settings.hasVoice ?? false));
  }

  /** For a voice that has turned up late, or has failed. */
  setVoice(hasVoice: boolean): void {
    // The round may fall back to showing its word, which a reload must not undo.
    if (hasVoice !== this.#settings.hasVoice) this.#saving.schedule();
    this.#change({ ...this.#settings, hasVoice });
  }

  #change(settings: GameSettings): void {
    if (JSON.stringify(settings) === JSON.stringify(this.#settings)) return;
    this.#settings = settings;
    this.#handle.adjust(settings);
    this.moment.value = { view: this.#handle.view() };
  }

  close(): void {
    this.#lifetime.abort();
    this.#saving.finish();
    this.#handle.dispose();
    this.prepared.free();
  }

  #load(place?: string): GameHandle {
    const settings = { ...this.#settings, today: today() };
    // Team games get a new seed each time. A handout's seed is fixed, so that all its pupils get the same puzzles.
    const seed = (settings.teams ? undefined : (this.list.lesson ?? this.list).seed) ?? randomSeed();
    this.#stored = localText(this.#key);
    const save = readSave(this.#key);
    const saved = save && unlessDamaged(() => this.#resume(save, settings));
    const placed = place
      ? unlessDamaged(() => GameHandle.resumePlace(this.prepared, place, settings, seed))
      : undefined;
    this.#playedAt = saved ? save.playedAt : Date.now();
    if (saved && placed) return furtherOn(saved, placed);
    return saved ?? placed ?? GameHandle.start(this.prepared, settings, seed);
  }

  #resume(save: Save, settings: GameSettings): GameHandle {
    return save.version === 1
      ? GameHandle.resumeVersion1(this.prepared, save.state, save.earlier, settings)
      : GameHandle.resume(this.prepared, save.state, settings);
  }

  /** Takes over the game from storage if another tab has changed it, and returns whether it did. */
  #catchUp(): boolean {
    if (localText(this.#key) === this.#stored) return false;
    this.#handle.dispose();
    this.#handle = this.#load();
    this.moment.value = { view: this.#handle.view(), hasCaughtUp: true };
    return true;
  }

  #save(): void {
    if (localText(this.#key) !== this.#stored) return;
    const { view } = this.moment.peek();
    // A phrase has no summary, so it is finished once its one round is over.
    const isFinished = view.isFinished || (isPhrase(this.list) && view.status !== "playing");
    const isMidTest = (view.isTest && !view.isFinished) || undefined;
    try {
      writeSave(this.#key, { state: this.#handle.save(), isFinished, isMidTest, playedAt: this.#playedAt });
      this.#stored = localText(this.#key);
    } catch (error) {
      // The new engine resumes from the save before this one.
      if (!(error instanceof EngineCrash)) throw error;
    }
  }
}
