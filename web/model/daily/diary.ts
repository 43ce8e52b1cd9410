// Each player's Daily puzzles, as they are stored. Home reads this, so it needs neither the engine nor the words.
import * as v from "valibot";
import { daysOfGrace, marks, wordsInDaily } from "../../../wasm/js/generated/facts.ts";
import { readLocal } from "../../platform/local.ts";
import { today } from "../../platform/today.ts";
import { player } from "../players/players.ts";

const mark = v.picklist([...marks.keys()]);

/** Past any clock's date, and far from what would overflow in the engine. */
const dayNumber = v.pipe(v.number(), v.integer(), v.minValue(-1e8), v.maxValue(1e8));

export const diarySchema = v.object({
  version: v.literal(1),
  days: v.array(v.tuple([dayNumber, v.pipe(v.array(mark), v.maxLength(wordsInDaily))])),
  /** These two are what the engine last made of `days`. */
  streak: v.number(),
  streakUntil: v.number(),
});

export type Diary = v.InferOutput<typeof diarySchema>;

/** In a key, what follows the first colon names a list. */
export const diaryKey = (playerId: string): string => `daily::${playerId}`;

export const readDiary = (playerId: string): Diary | undefined => readLocal(diaryKey(playerId), diarySchema);

/** Undefined if that day's puzzle was not begun. */
export const marksOn = (day: number, diary?: Diary): number[] | undefined =>
  diary?.days.find(([other]) => other === day)?.[1];

export interface DailyState {
  status: "not-begun" | "in-progress" | "done";
  streak: number;
}

/** For the one who is playing now. */
export function dailyState(day = today()): DailyState {
  const diary = readDiary(player.value.id);
  const own = marksOn(day, diary);
  const latest = own ?? marksOn(day - daysOfGrace, diary);
  const status = latest && latest.length < wordsInDaily ? "in-progress" : own ? "done" : "not-begun";
  return { status, streak: diary && day <= diary.streakUntil ? diary.streak : 0 };
}
