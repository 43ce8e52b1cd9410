import type { Translated } from "../language.ts";

export const typed: Translated<"typed"> = {
  secretIntro: "Schreib ein Wort oder einen Satz, ohne dass jemand zuschaut.",
  show: "Zeigen",
  hide: "Verstecken",
  phraseNoLetter: "Der Satz braucht mindestens einen Buchstaben.",
  phraseTooLong: "Der Satz darf höchstens 500 Zeichen haben.",
  sendPhrase: "Senden…",
  sendToFriend: "An jemanden schicken",
  friendsPhrase: "Ein Satz für dich",

  typedIntro: "Schreib mindestens fünf Wörter, getrennt durch Leerzeichen, Kommas oder neue Zeilen.",
  typedTitle: "Deine Wörter",
  moreWords: {
    one: "Noch ein Wort, bitte. Doppelte zählen nur einmal.",
    other: "Noch {n} Wörter, bitte. Doppelte zählen nur einmal.",
  },
};
