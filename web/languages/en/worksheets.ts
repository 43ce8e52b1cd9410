// English for the worksheets.
export const worksheets = {
  missingLetters: "Missing letters",
  versions: "Versions",
  version: "Version {n}",
  wordBank: "Word bank",
  answerKey: "Answer key",
  scrambleTask: "Put the tiles in order and write the word.",
  struckTask: "Each ? is a missing letter.",
  missingTask: "Fill in the empty tiles and write the word.",
  paperNote: "For A4 or Letter. The answers come last. Bookmark this page to print the same sheets again.",
  dictation: "Dictation",
  dictationTask: "Listen, and write each word.",
  toReadOut: "To read out",
} as const;
