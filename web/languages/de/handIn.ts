import type { Translated } from "../language.ts";

export const handIn: Translated<"handIn"> = {
  handIn: "Abgeben",
  result: "Ergebnis",
  howToHandIn: "Schick das deiner Lehrkraft: Kopiere es, speichere es als Datei oder halte den Code vor ihre Kamera.",
  saveResult: "Als Datei speichern",
  largerCode: "Code vergrößern",
  nextCode: "Nächster Code",
  codeOf: "Code {place} von {count}: {name}",
  whichResult: "Auswahl",
  attemptAt: "{game}, Versuch {attempt}: {right} von {wordCount}",
  allMine: "Alle meine Ergebnisse ({count})",
  everyonesResults: "Alle an diesem Computer ({count})",
  noResultYet: "Beende zuerst ein Spiel. Dann kannst du es abgeben.",
  resultHasNoName: "Ohne Namen weiß deine Lehrkraft nicht, von wem das Ergebnis ist.",
  resultNotScannable: "Das Ergebnis ist zu lang für einen QR-Code. Kopiere es oder speichere die Datei.",
  resultTooLarge: "Das ist zu lang zum Abgeben. Speichere die Übersicht als CSV.",
  copyResult: "Ergebnis kopieren",
  downloadForLms: "Für ein LMS herunterladen",
  lmsDownloaded:
    "Heruntergeladen. Die ZIP-Datei unverändert hochladen: in Moodle als SCORM-Lernpaket, in Kolibri als HTML5-App.",
  gradedGame: "{game} mit „{title}“ zählt für deinen Kurs.",
  notInCourse: "Dein Kurs hat deine letzten Antworten nicht gespeichert.",
  sendAgain: "Erneut senden",
};
