// The card that leads to the day's puzzle, and says how far the player has got with it.
import { t } from "../languages/play-text.ts";
import { dailyState } from "../model/daily/diary.ts";
import { useToday } from "./use-today.ts";
import { Way } from "./Way.tsx";

const blurbs = { "not-begun": "dailyBlurb", "in-progress": "carryOn", done: "dailyDone" } as const;

export function DailyCard() {
  const { status, streak } = dailyState(useToday());
  const blurb = [t(blurbs[status]), streak > 1 && t("streakOf", { days: streak })].filter(Boolean).join(" · ");
  return <Way to="daily" icon={status === "done" ? "check" : "calendar"} name={t("daily")} blurb={blurb} />;
}
