// English for what several later screens share.
export const common = {
  close: "Close",
  start: "Start",
  language: "Language",
  words: "Words",
  wordCount: { one: "{n} word", other: "{n} words" },
  andMore: "…and {n} more",

  leftOutBecause: "“{word}” is left out: {reason}",
  noLetter: "it has no letter",
  tooLong: "it is longer than 500 characters",
  listTooLong: "That is more than a list can hold. The limit is 16 MB.",
} as const;
