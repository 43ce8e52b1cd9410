// A game in progress: passes moves to the engine, keeps the state that comes back, and publishes its view.
import { EngineError } from "../../wasm/js/boundary.ts";
import type { PreparedList } from "../../wasm/js/prepared-list.ts";
import type { Game, Move, Outcome, Settings, State, View } from "../../wasm/js/types.ts";
import { prepareList } from "../app/engine.ts";
import type { Pace } from "../app/slices.ts";
import { Store } from "../app/store.ts";
import { languageDataFor } from "../lists/language-data.ts";
import { type Entry, isPhrase, type Playable, type Script, scriptOf } from "../lists/list.ts";
import type { Rules } from "../settings/rules.ts";
import { readSave, saveKey, writeSave } from "./saves.ts";

export interface LastMove {
  move: Move;
  text: string;
  outcome: Outcome;
  /** Differs from move to move, so that the same message is shown and spoken again. */
  serial: number;
}

export interface Moment {
  view: View;
  last?: LastMove;
}

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

function settingsFor(game: Game, list: Playable, { wrongGuesses, hints, style, startLevel }: Rules): Settings {
  return {
    game,
    wrongGuesses,
    hints,
    style,
    startLevel,
    endless: list.origin === "typed",
    retry: !isPhrase(list),
    teams: 0,
  };
}

export class Match {
  readonly game: Game;
  readonly list: Playable;
  readonly entries: readonly Entry[];
  readonly script: Script;
  readonly prepared: PreparedList;
  readonly moment: Store<Moment>;
  readonly #key: string;
  #state: State;
  #serial = 0;
  /** When the last move was made, in milliseconds since 1970. */
  playedAt = Date.now();

  /** Resumes the saved game, or starts one if there is none that fits this list. */
  static async open(game: Game, list: Playable, rules: Rules, pace: Pace): Promise<Match> {
    const entries = await list.entries();
    const data = await languageDataFor(list.language, entries, game);
    const prepared = await prepareList(entries, list.language, { accentsCount: rules.accentsCount, data, ...pace });
    return new Match(game, list, entries, prepared, rules);
  }

  private constructor(game: Game, list: Playable, entries: readonly Entry[], prepared: PreparedList, rules: Rules) {
    this.game = game;
    this.list = list;
    this.entries = entries;
    this.script = scriptOf(list.language, entries);
    this.prepared = prepared;
    this.#key = saveKey(game, list.id);
    const settings = settingsFor(game, list, rules);
    try {
      const save = readSave(this.#key);
      this.#state = prepared.adjust(save?.state ?? "", settings);
      this.playedAt = save?.playedAt ?? this.playedAt;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.#state = prepared.start(settings, list.lesson?.seed ?? randomSeed());
    }
    this.moment = new Store<Moment>({ view: this.#saveAndView() });
  }

  close(): void {
    this.prepared.free();
  }

  play(move: Move, text = ""): Outcome {
    const { state, outcome } = this.prepared.play(this.#state, move, text);
    this.#state = state;
    this.playedAt = Date.now();
    this.moment.set({ view: this.#saveAndView(), last: { move, text, outcome, serial: ++this.#serial } });
    return outcome;
  }

  adjust(rules: Rules): void {
    const state = this.prepared.adjust(this.#state, settingsFor(this.game, this.list, rules));
    if (state === this.#state) return;
    this.#state = state;
    this.moment.set({ view: this.#saveAndView() });
  }

  #saveAndView(): View {
    const view = this.prepared.view(this.#state);
    writeSave(this.#key, { state: this.#state, isFinished: view.isFinished, playedAt: this.playedAt });
    return view;
  }
}
