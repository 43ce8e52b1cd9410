// English for About.
export const about = {
  aboutPrivacy: "Unsolved is one file. It sends nothing anywhere: your lists and games stay in this browser.",
  aboutHangman: "Guess the hidden word a letter at a time. Each wrong guess pops a balloon.",
  aboutScramble:
    "Find the words hidden in the tiles. Any words from the list that fit are right. Two right answers in a row hide one more letter; two misses in a row bring one back.",
  aboutCredits: "The built-in lists and the translations were written by a language model.",
  licences: "Licences",
} as const;
