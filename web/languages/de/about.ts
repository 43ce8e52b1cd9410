import type { Translated } from "../language.ts";

export const about: Translated<"about"> = {
  aboutPrivacy:
    "Unsolved ist eine einzige Datei. Sie sendet nichts: Deine Listen und Spiele bleiben in diesem Browser.",
  aboutHangman: "Errate das Wort, Buchstabe für Buchstabe. Bei jedem Fehler platzt ein Ballon.",
  aboutScramble:
    "Finde die Wörter in den Buchstaben. Jedes passende Wort der Liste zählt. Zweimal in Folge richtig: Ein Buchstabe mehr wird versteckt. Zweimal in Folge falsch: Einer kommt zurück.",
  aboutCredits: "Ein Sprachmodell hat die mitgelieferten Listen und diese Übersetzung geschrieben.",
  licences: "Lizenzen",
};
