import type { Translated } from "../language.ts";

export const progress: Translated<"progress"> = {
  review: "Wiederholen",
  reviewBlurb: "Ein paar Wörter sind wieder dran",
  nothingDueTitle: "Nichts zu wiederholen",
  nothingDue: "Heute ist kein Wort dran. Spiel eine Runde und komm an einem anderen Tag wieder.",
  progressTitle: "Fortschritt",
  progressWord: "Wort",
  knownOf: "Gelernt: {known} von {total}",
  learningCount: "In Arbeit: {learning}",
  stageNew: "Neu",
  stageLearning: "In Arbeit",
  stageKnown: "Gelernt",
  lastMisspelling: "Letzter Fehler",
  howWordsGetKnown: "Schreib ein Wort an vier Tagen richtig, wenn es zum Wiederholen dran ist. Dann ist es gelernt.",
  wordsShown: "Angezeigte Wörter: {shown} von {total}",
  showMoreWords: "Mehr anzeigen",
  testFirst: "Das ist ein Test. Beende ihn, dann siehst du deinen Fortschritt.",
};
