import type { Translated } from "../language.ts";

export const players: Translated<"players"> = {
  whoIsPlaying: "Wer spielt?",
  yourName: "Dein Name",
  newName: "Ein neuer Name",
  pickPicture: "Oder wähle ein Bild",
  testNeedsName: "Das ist ein Test. Er braucht deinen Namen.",
  nameStays: "Dein Name bleibt auf diesem Gerät, bis du abgibst.",
  playersNote: "Alle haben eigene Spiele, Wörter und Ergebnisse, nur auf diesem Gerät.",
  nameless: "Ohne Namen",
  rename: "Umbenennen",
  renamePlayer: "{name} umbenennen",
  removePlayer: "{name} entfernen",
  playerRemoved: "Die Spiele, Wörter und Ergebnisse von „{name}“ sind gelöscht.",
  nameTaken: "Diesen Namen hat schon jemand.",
  notKept: "Der Speicher ist voll oder gesperrt. Deine Arbeit geht beim Schließen der Seite verloren.",
  gotIt: "OK",
  playerCount: { one: "{n} Spieler, mit Spielen und Ergebnissen", other: "{n} Spieler, mit Spielen und Ergebnissen" },
};
