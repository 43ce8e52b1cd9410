import type { Translated } from "../language.ts";

export const library: Translated<"library"> = {
  noListsYet: "Du hast noch keine Listen.",
  duplicate: "Duplizieren",
  copyOf: "{title} (Kopie)",
  exportCsv: "CSV exportieren",
  delete: "Löschen",
  deleted: "„{title}“ ist gelöscht.",
  cannotDelete: "Der Browserspeicher ist gesperrt: Die Liste ist noch da.",
  undo: "Rückgängig",
  backUp: "Sicherung herunterladen",
  restore: "Sicherung einlesen",
  addLists: "Diese Listen hinzufügen",
  restoreNote: "Keine deiner Listen wird ersetzt.",
  storageNote: "Listen bleiben in diesem Browser, der sie aber löschen kann. Sichere sie unter „Meine Listen“.",
  storageFailed:
    "Der Browserspeicher ist voll oder gesperrt: Deine neuesten Listen gehen beim Schließen verloren. Lade eine Sicherung herunter.",
  unreadableLists: "Listen, die beschädigt sind oder ein neueres Unsolved brauchen: {n}. Sie bleiben unverändert.",

  newerVersion: "neuer, gespeichert am {time}",
  olderVersion: "älter, gespeichert am {time}",
  openedAt: "geöffnet am {time}",
  hasText: "enthält „{text}“",
  withHints: "mit Tipps",
  noHints: "ohne Tipps",
  withClues: "mit Hinweisen",
  noClues: "ohne Hinweise",
  wordsHidden: "Wörter versteckt",
};
