import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Als Datei",
  classPageNote:
    "Eine Datei mit den Spielen und deinen Wörtern. Sie funktioniert offline, vom USB-Stick oder aus einem geteilten Ordner.",
  downloadClassPage: "Klassenseite herunterladen",
  downloaded: "Heruntergeladen. Ein Doppelklick öffnet sie.",
  needsLink: "iPads, iPhones und manche Schul-Chromebooks öffnen die Datei nicht. Sie brauchen den Link.",
  asLink: "Als Link",
  link: "Link",
  copyLink: "Link kopieren",
  copied: "Kopiert.",
  copyByHand: "Der Browser konnte es nicht kopieren. Kopiere es von hier:",
  qrCode: "QR-Code",
  showLarge: "Der Klasse zeigen",
  qrTooLarge: "Das ist zu viel für einen QR-Code. Schick den Link oder nimm die Klassenseite.",
  linkTooLong: "Das ist zu viel für einen Link. Nimm die Klassenseite.",
  noAddress:
    "Diese Kopie ist eine Datei auf deinem Gerät: Ein Link funktioniert woanders nicht. Nimm die Klassenseite oder öffne Unsolved auf einer Website.",
  noAddressPhrase:
    "Diese Kopie ist eine Datei auf deinem Gerät: Ein Link funktioniert woanders nicht. Spiel hier zu zweit oder öffne Unsolved auf einer Website.",
  hiddenNotSecure:
    "Die Wörter sind versteckt, nicht geschützt: In Adresse und Quelltext sieht man sie nicht, kann sie aber entschlüsseln. Kein Server sieht sie.",
  otherWays: "Andere Wege",
  downloadPage: "Unsolved herunterladen",

  classSettings: "Spiele und Einstellungen",
  games: "Spiele",
  both: "Beide",
  puzzles: "Wortsalat-Rätsel",
  classicStyle: "Klassisch: 1–3 Wörter",
  startLevel: "Startstufe",
  allowHints: "Tipps erlauben",
  allowList: "Die Klasse darf die Liste sehen",
  hangmanTitle: "Name für Galgenraten",
  moreLists: "Weitere Listen hinzufügen",

  newPlayer: "Ich bin neu",

  includeAllMine: "Alle meine Listen hinzufügen",
  tooManyLists:
    "Das sind zu viele Listen. In eine Klassenseite oder einen Link passen {most}: Sie müssen aufgeteilt werden.",
  listUpdated: "„{title}“ ist aktualisiert. Dein Fortschritt bleibt.",
  listsUpdated: "Aktualisierte Listen: {n}. Dein Fortschritt bleibt.",
  newerListKept: "Du hast schon eine neuere Fassung von „{title}“ und spielst mit ihr.",
};
