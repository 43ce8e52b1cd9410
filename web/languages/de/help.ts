import type { Translated } from "../language.ts";

export const help: Translated<"help"> = {
  helpBring: "Wörter eingeben",
  helpBringHow: "Tippe sie, füge sie ein oder wähle eine Datei. Korrigiere die Vorschau und speichere.",
  helpGive: "An die Klasse geben",
  helpGiveHow:
    "Wähle die Liste auf der Startseite und sende den Link oder die Klassenseite. Ein Fehler? Ändere sie und sende sie neu: Der Fortschritt bleibt.",
  helpCollect: "Ergebnisse sammeln",
  helpRoom: "Mit Beamer oder auf Papier",
  helpRoomHow: "Teams spielen abwechselnd an einem Bildschirm. Blätter werden mit Lösungen gedruckt.",
  helpKeep: "Deine Arbeit sichern",
  helpKeepHow:
    "Safari löscht sie nach sieben Tagen ohne Besuch. Firefox startet leer, wenn du die Datei verschiebst oder umbenennst.",
};
