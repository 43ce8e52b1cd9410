// Writes in a player's diary.
import { standingOf } from "../../../wasm/js/daily.ts";
import type { Bindings, Played } from "../../../wasm/js/types.ts";
import { writeLocal } from "../../platform/local.ts";
import { today } from "../../platform/today.ts";
import { type Diary, diaryKey, readDiary } from "./diary.ts";

/**
 * A day that the diary has already is replaced only by one with more marks. So neither a second tab nor a backup can
 * undo a word or give it another try.
 */
export function keepDays(engine: Bindings, playerId: string, added: readonly Played[]): void {
  const byDay = new Map(readDiary(playerId)?.days);
  for (const [day, marks] of added) {
    if (marks.length > (byDay.get(day)?.length ?? -1)) byDay.set(day, marks);
  }
  const days = [...byDay];
  const { streak, streakUntil } = standingOf(engine, days, today());
  if (days.length > 0) writeLocal(diaryKey(playerId), { version: 1, days, streak, streakUntil } satisfies Diary);
}
