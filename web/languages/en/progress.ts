// Review, and what a player knows of a list.
export const progress = {
  review: "Review",
  reviewBlurb: "A few words are ready to spell again",
  nothingDueTitle: "Nothing to review",
  nothingDue: "No words are due today. Play a game, and come back another day.",
  progressTitle: "Progress",
  progressWord: "Word",
  knownOf: "Known: {known} of {total}",
  learningCount: "Learning: {learning}",
  stageNew: "New",
  stageLearning: "Learning",
  stageKnown: "Known",
  lastMisspelling: "Last misspelling",
  howWordsGetKnown: "Spell a word right on four days, as Review brings it back, and it is known.",
  wordsShown: "Words shown: {shown} of {total}",
  showMoreWords: "Show more",
  testFirst: "This is a test. Finish it, and then you can see your progress.",
} as const;
