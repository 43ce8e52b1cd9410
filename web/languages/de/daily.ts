import type { Translated } from "../language.ts";

export const daily: Translated<"daily"> = {
  yesterdaysDaily: "Rätsel von gestern",
  dailyScore: "{n} von {total} richtig",
  dailySolved: "Gelöst",
  dailyHelped: "Mit Tipp gelöst",
  dailyMissed: "Nicht gelöst",
  streak: "Serie",
  bestStreak: "Beste Serie",
  daysFinished: "Gespielte Tage",
  lastSevenDays: "Richtige Wörter der letzten sieben Tage",
  playToday: "Die Wörter von heute spielen",
  moreTomorrow: "Morgen gibt es fünf neue Wörter.",
  daysInARow: { one: "{n} Tag in Folge", other: "{n} Tage in Folge" },
};
