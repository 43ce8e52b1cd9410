import type { Translated } from "../language.ts";

export const daily: Translated<"daily"> = {
  yesterdaysDaily: "Desafio de ontem",
  dailyScore: "Acertos: {n} de {total}",
  dailySolved: "Resolvida",
  dailyHelped: "Resolvida com ajuda",
  dailyMissed: "Errada",
  streak: "Sequência",
  bestStreak: "Melhor sequência",
  daysFinished: "Dias jogados",
  lastSevenDays: "Acertos dos últimos sete dias",
  playToday: "Jogar as palavras de hoje",
  moreTomorrow: "Amanhã há cinco palavras novas.",
  daysInARow: { one: "{n} dia seguido", other: "{n} dias seguidos" },
};
