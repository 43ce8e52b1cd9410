import type { Translated } from "../language.ts";

export const daily: Translated<"daily"> = {
  yesterdaysDaily: "تحدي الأمس",
  dailyScore: "الصحيحة: {n} من {total}",
  dailySolved: "حُلّت",
  dailyHelped: "حُلّت بمساعدة",
  dailyMissed: "فاتت",
  streak: "أيام متتالية",
  bestStreak: "أطول سلسلة",
  daysFinished: "أيام اللعب",
  lastSevenDays: "الكلمات الصحيحة في آخر سبعة أيام",
  playToday: "العب كلمات اليوم",
  moreTomorrow: "خمس كلمات جديدة غدًا.",
  daysInARow: {
    zero: "لا أيام متتالية",
    one: "يوم واحد",
    two: "يومان متتاليان",
    few: "{n} أيام متتالية",
    many: "{n} يومًا متتاليًا",
    other: "{n} يوم متتالٍ",
  },
};
