import type { Translated } from "../language.ts";

export const daily: Translated<"daily"> = {
  yesterdaysDaily: "Reto de ayer",
  dailyScore: "Aciertos: {n} de {total}",
  dailySolved: "Resuelta",
  dailyHelped: "Resuelta con ayuda",
  dailyMissed: "Fallada",
  streak: "Racha",
  bestStreak: "Mejor racha",
  daysFinished: "Días jugados",
  lastSevenDays: "Aciertos de los últimos siete días",
  playToday: "Jugar las palabras de hoy",
  moreTomorrow: "Mañana, cinco palabras nuevas.",
  daysInARow: { one: "{n} día seguido", other: "{n} días seguidos" },
};
