import type { Translated } from "../language.ts";

export const daily: Translated<"daily"> = {
  yesterdaysDaily: "Défi d’hier",
  dailyScore: "Mots trouvés : {n} sur {total}",
  dailySolved: "Trouvé",
  dailyHelped: "Trouvé avec une aide",
  dailyMissed: "Manqué",
  streak: "Série",
  bestStreak: "Meilleure série",
  daysFinished: "Jours joués",
  lastSevenDays: "Mots trouvés ces sept derniers jours",
  playToday: "Jouer les mots du jour",
  moreTomorrow: "Cinq nouveaux mots demain.",
  daysInARow: { one: "{n} jour de suite", other: "{n} jours de suite" },
};
