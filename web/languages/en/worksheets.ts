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
  paperNote: "For A4 or Letter. The answer keys come last.",
} as const;
