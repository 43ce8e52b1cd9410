// The timer of a team game, stored so that a reload neither restarts nor unpauses it.
import * as v from "valibot";
import { readLocal, writeLocal } from "../../platform/local.ts";

const schema = v.object({
  /** Names the turn that is being timed. */
  turn: v.string(),
  secondsLeft: v.pipe(v.number(), v.integer(), v.minValue(1)),
  isPaused: v.boolean(),
});

export type TurnClock = v.InferOutput<typeof schema>;

const keyOf = (listId: string): string => `clock:${listId}`;

export const readClock = (listId: string): TurnClock | undefined => readLocal(keyOf(listId), schema);

export const writeClock = (listId: string, clock: TurnClock): void =>
  writeLocal(keyOf(listId), { version: 1, ...clock });

export const forgetClock = (listId: string): void => writeLocal(keyOf(listId), undefined);
