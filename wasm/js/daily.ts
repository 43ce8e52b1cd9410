// The rules of Daily. daily_bindings.cpp is the other side, and core/daily says what each value means.
import { read } from "./boundary.ts";
import type { PreparedList } from "./prepared-list.ts";
import type { Bindings, DailyRound, Played, Standing } from "./types.ts";

export function puzzleOf(list: PreparedList, day: number): DailyRound[] {
  // The engine writes every number as a signed one.
  return read(list.engine.dailyPuzzle(list.address, day)).rounds.map((round) => ({ ...round, seed: round.seed >>> 0 }));
}

export const standingOf = (engine: Bindings, days: readonly Played[], today: number): Standing =>
  read(engine.dailyStanding(days, today));
