// English for Secret phrase and Quick mix.
export const typed = {
  secretIntro: "Type a word or a phrase while your friend looks away.",
  show: "Show",
  hide: "Hide",
  phraseNoLetter: "The phrase needs at least one letter to guess.",
  phraseTooLong: "The phrase is too long. The limit is 500 characters.",
  sendPhrase: "Send…",
  sendToFriend: "Send to a friend",
  friendsPhrase: "A friend’s phrase",

  typedIntro: "Type at least five words, with spaces, commas or new lines between them.",
  typedTitle: "Your words",
  moreWords: {
    one: "Add one more word. A repeated word counts once.",
    other: "Add {n} more words. A repeated word counts once.",
  },
} as const;
