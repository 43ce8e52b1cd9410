import type { Translated } from "../language.ts";

export const play: Translated<"play"> = {
  home: "Start",
  settings: "Einstellungen",
  loading: "Die Wörter kommen gleich …",
  brokeTitle: "Etwas ist schiefgegangen",
  broke: "Deine Listen und dein Spiel sind sicher. Geh zum Start oder lade die Seite neu.",
  noListTitle: "Diese Liste ist nicht hier",
  noList: "Vielleicht ist sie gelöscht oder in einem anderen Browser. Wähle eine auf der Startseite.",

  puzzle: "Rätsel",
  letters: "Buchstaben",
  blank: "Lücke",
  gap: "Leerzeichen",
  clue: "Hinweis",
  progress: "Wort {n} von {total}",
  secondTry: "Zweite Chance",
  finish: "Beenden",
  next: "Weiter",
  seeResults: "Zum Ergebnis",
  cancel: "Abbrechen",
  carryOn: "Weiterspielen",
  fromNextRound: "Das gilt ab der nächsten Runde.",
  movedOn: "Dieses Spiel ist in einem anderen Tab weitergegangen.",
  showClue: "Hinweis zeigen",
};
