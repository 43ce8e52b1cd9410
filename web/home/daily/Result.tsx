// How a day's puzzle went, with the streak and the last seven days.
import { useEffect, useState } from "preact/hooks";
import { standingOf } from "../../../wasm/js/daily.ts";
import { marks as markNames, wordsInDaily } from "../../../wasm/js/generated/facts.ts";
import type { Bindings, DailyRound } from "../../../wasm/js/types.ts";
import { dateText } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import { marksOn, readDiary } from "../../model/daily/diary.ts";
import { isoDate } from "../../platform/download.ts";
import { hostedAddress } from "../../platform/page/data.ts";
import { href } from "../../platform/router.ts";
import { today } from "../../platform/today.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Header } from "../../ui/Header.tsx";
import { Icon } from "../../ui/Icon.tsx";
import "./Result.css";

/** One player at one day's puzzle. */
export interface Sitting {
  engine: Bindings;
  playerId: string;
  day: number;
  rounds: DailyRound[];
}

const looks = {
  missed: { emoji: "❌", icon: "close", label: "dailyMissed" },
  helped: { emoji: "💡", icon: "hint", label: "dailyHelped" },
  solved: { emoji: "✅", icon: "check", label: "dailySolved" },
} as const;

const lookOf = (mark = 0) => looks[markNames[mark] ?? "missed"];

/** At noon, an hour that summer time never skips. */
const dateOf = (day: number): Date => new Date(1970, 0, 1 + day, 12);

/** Today, even if the page has been left open overnight. */
function useToday(): number {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function Result({ engine, playerId, day, rounds, onNewDay }: Sitting & { onNewDay(): void }) {
  const now = useToday();
  const diary = readDiary(playerId);
  const { streak, bestStreak, daysFinished } = standingOf(engine, diary?.days ?? [], now);
  const marks = marksOn(day, diary) ?? [];
  const score = engine.dailyScore([day, marks]);
  const figures = { streak, bestStreak, daysFinished };
  const toCopy = [
    `Unsolved · ${t("daily")} · ${isoDate(dateOf(day))}`,
    `${marks.map((mark) => lookOf(mark).emoji).join("")} ${score}/${wordsInDaily}`,
    `🔥 ${t("daysInARow", { n: streak })}`,
    hostedAddress ? hostedAddress + href("daily") : [],
  ].flat();

  const dayOfWeek = (past: number) => {
    const played = marksOn(past, diary);
    const isFinished = played?.length === wordsInDaily;
    return (
      <div>
        <dt>{dateText(dateOf(past), { weekday: "short" })}</dt>
        <dd class={isFinished ? "tile" : "tile hidden"}>{isFinished ? engine.dailyScore([past, played]) : "–"}</dd>
      </div>
    );
  };

  return (
    <main class="sheet wide daily-result">
      <Header title={t("daily")} detail={dateText(dateOf(day), { dateStyle: "long" })} />
      <div class="columns">
        <section class="card">
          <h2>{t("dailyScore", { n: score, total: wordsInDaily })}</h2>
          <ol>
            {rounds.map(({ word }, place) => {
              const { icon, label } = lookOf(marks[place]);
              return (
                <li>
                  <span role="img" aria-label={t(label)} title={t(label)} class={icon}>
                    <Icon name={icon} />
                  </span>
                  <span class="unseen" lang="en">
                    {word}
                  </span>
                  <span dir="ltr" aria-hidden="true">
                    {[...word].map((letter) => (
                      <span class="tile">{letter}</span>
                    ))}
                  </span>
                </li>
              );
            })}
          </ol>
          <div class="buttons">
            <CopyButton primary={now === day} label={t("copyResult")} text={toCopy.join("\n")} />
            {now !== day && (
              <Button primary onClick={onNewDay}>
                {t("playToday")}
              </Button>
            )}
          </div>
          {now === day && <p class="note">{t("moreTomorrow")}</p>}
        </section>
        <section class="card">
          <dl class="totals">
            {(["streak", "bestStreak", "daysFinished"] as const).map((name) => (
              <div>
                <dt>{t(name)}</dt>
                <dd class="tile">{figures[name]}</dd>
              </div>
            ))}
          </dl>
          <h3>{t("lastSevenDays")}</h3>
          <dl>{[6, 5, 4, 3, 2, 1, 0].map((ago) => dayOfWeek(day - ago))}</dl>
        </section>
      </div>
    </main>
  );
}
