// English for Daily.
export const daily = {
  yesterdaysDaily: "Yesterday’s Daily",
  dailyScore: "{n} of {total} right",
  dailySolved: "Solved",
  dailyHelped: "Solved with a hint",
  dailyMissed: "Missed",
  streak: "Streak",
  bestStreak: "Best streak",
  daysFinished: "Days played",
  lastSevenDays: "Words right in the last seven days",
  playToday: "Play today’s words",
  moreTomorrow: "Five new words tomorrow.",
  daysInARow: { one: "{n} day in a row", other: "{n} days in a row" },
} as const;
