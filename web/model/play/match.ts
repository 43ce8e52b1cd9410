// A game in progress: passes moves to the engine, keeps the state that comes back, and publishes its view.

import { type Signal, signal } from "@preact/signals";
import { EngineError } from "../../../wasm/js/boundary.ts";
import type { PreparedList } from "../../../wasm/js/prepared-list.ts";
import type { Game, LetterCase, Move, Outcome, Settings, State, View } from "../../../wasm/js/types.ts";
import { languageDataFor } from "../lists/language-data.ts";
import { type Entry, isPhrase, type Playable, type Script, scriptOf } from "../lists/list.ts";
import { prepareList } from "../lists/prepare.ts";
import type { Rules } from "../rules.ts";
import { readSave, type Save, saveKey, writeSave } from "./saves.ts";

export interface LastMove {
  move: Move | "undo";
  text: string;
  outcome: Outcome;
  before: View;
  /** Differs from move to move, so that the same message is shown and spoken again. */
  serial: number;
}

export interface Moment {
  view: View;
  last?: LastMove;
}

export interface Setup {
  game: Game;
  list: Playable;
  rules: Rules;
  letterCase: LetterCase;
  shufflesLetters: boolean;
  /** None for one player. */
  teams: number;
}

const mostUndos = 30;

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

function settingsFor({ game, list, rules, teams }: Setup): Settings {
  const { wrongGuesses, hints, style, startLevel } = rules;
  const retry = !isPhrase(list) && teams === 0;
  return { game, wrongGuesses, hints, style, startLevel, teams, retry, endless: list.origin === "typed" };
}

export class Match {
  readonly game: Game;
  readonly list: Playable;
  readonly entries: readonly Entry[];
  readonly script: Script;
  readonly prepared: PreparedList;
  readonly moment: Signal<Moment>;
  #setup: Setup;
  #save: Save;
  #serial = 0;

  /** Resumes the saved game, or starts one if there is none that fits this list. */
  static async open(setup: Setup, signal: AbortSignal): Promise<Match> {
    const { list, rules } = setup;
    const entries = await list.entries();
    const data = await languageDataFor(list.language, entries, setup.shufflesLetters);
    const prepared = await prepareList(entries, list.language, { accentsCount: rules.accentsCount, data, signal });
    if (signal.aborted) prepared.free();
    signal.throwIfAborted();
    return new Match(setup, entries, prepared);
  }

  private constructor(setup: Setup, entries: readonly Entry[], prepared: PreparedList) {
    this.game = setup.game;
    this.list = setup.list;
    this.entries = entries;
    this.script = scriptOf(setup.list.language, entries);
    this.prepared = prepared;
    this.#setup = setup;
    this.#save = this.#resumed() ?? {
      // A room that plays the same list again expects other puzzles; pupils who open one handout expect the same.
      state: prepared.start(settingsFor(setup), (setup.teams ? undefined : setup.list.lesson?.seed) ?? randomSeed()),
      earlier: [],
      isFinished: false,
      playedAt: Date.now(),
    };
    this.moment = signal(this.#keep());
  }

  /** When the last move was made, in milliseconds since 1970. */
  get playedAt(): number {
    return this.#save.playedAt;
  }

  get canUndo(): boolean {
    return this.#save.earlier.length > 0;
  }

  close(): void {
    this.prepared.free();
  }

  play(move: Move, text = ""): Outcome {
    const before = this.#save;
    const { state, outcome } = this.prepared.play(before.state, move, text);
    this.#moveTo(state, state === before.state ? before.earlier : this.#earlierAfter(move), { move, text, outcome });
    return outcome;
  }

  /** A game is a value, so undoing is going back to an earlier one: turn, scores and all. */
  undo(): void {
    const { earlier } = this.#save;
    const state = earlier.at(-1);
    if (state) this.#moveTo(state, earlier.slice(0, -1), { move: "undo", text: "", outcome: "done" });
  }

  /** While missed words are practised, the pass that they were missed in. That is the result for the teacher. */
  firstPass(): View | undefined {
    const [state] = this.#save.earlier;
    return state ? this.prepared.view(state) : undefined;
  }

  /** The words in play, to be spoken and not shown. */
  prompt(): string[] {
    return this.prepared.wordsInPlay(this.#save.state);
  }

  adjust(rules: Rules, letterCase: LetterCase): void {
    if (rules === this.#setup.rules && letterCase === this.#setup.letterCase) return;
    this.#setup = { ...this.#setup, rules, letterCase };
    this.#save = { ...this.#save, state: this.prepared.adjust(this.#save.state, settingsFor(this.#setup)) };
    this.moment.value = this.#keep();
  }

  get #key(): string {
    return saveKey(this.#setup.teams ? "teams" : this.game, this.list.id);
  }

  #resumed(): Save | undefined {
    const save = readSave(this.#key);
    const checked = (state: State): State => this.prepared.adjust(state, settingsFor(this.#setup));
    try {
      return save && { ...save, state: checked(save.state), earlier: save.earlier.map(checked) };
    } catch (error) {
      if (error instanceof EngineError) return undefined;
      throw error;
    }
  }

  #earlierAfter(move: Move): State[] {
    const { earlier, state } = this.#save;
    if (this.#setup.teams > 0) return [...earlier, state].slice(-mostUndos);
    if (move === "again") return [];
    return move === "practise" && earlier.length === 0 ? [state] : earlier;
  }

  #moveTo(state: State, earlier: State[], move: Omit<LastMove, "before" | "serial">): void {
    this.#save = { ...this.#save, state, earlier, playedAt: Date.now() };
    this.moment.value = { ...this.#keep(), last: { ...move, before: this.moment.value.view, serial: ++this.#serial } };
  }

  #keep(): Moment {
    const view = this.prepared.view(this.#save.state, this.#setup.letterCase);
    writeSave(this.#key, { ...this.#save, isFinished: view.isFinished });
    return { view };
  }
}
