import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Als Datei",
  classPageNote:
    "Eine Datei mit den Spielen und deinen Wörtern. Sie funktioniert offline, vom USB-Stick oder aus einem geteilten Ordner.",
  downloadClassPage: "Klassenseite herunterladen",
  downloaded: "Heruntergeladen. Ein Doppelklick öffnet sie.",
  needsLink: "iPads, iPhones und manche Schul-Chromebooks öffnen die Datei nicht. Sie brauchen den Link.",
  inLms: "In einem LMS",
  inLmsNote: "Für Moodle oder Kolibri, die dann jedes Ergebnis erhalten.",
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

  whatFor: "Wofür es ist",
  presetEarlyYears: "Erstes Lesen",
  presetEarlyYearsLine: "Drei leichte Spiele: Kleinbuchstaben, vorgelesene Wörter, zehn Fehler.",
  presetPractice: "Üben",
  presetPracticeLine: "Alle drei Spiele, mit Hinweisen und Tipps. Verpasste Wörter kommen wieder.",
  presetTest: "Test",
  presetTestLine: "Jedes Wort wird einmal geschrieben, ohne Hilfe. Das Ergebnis kommt am Ende.",
  presetAltered: "Geändert: Es gelten deine Einstellungen unten.",
  resetPreset: "Meine Änderungen verwerfen",
  oneGameAtLeast: "Mindestens ein Spiel ist nötig",
  howManyWords: "Wie viele Wörter",
  wholeList: "Die ganze Liste",
  oneTry: "Ein Versuch pro Wort",
  oneTryNote: "Ein Test: keine Tipps, keine Liste, Ergebnis erst am Ende",
  smallAndAbc: "Kleinbuchstaben in ABC-Folge",
  strikeOutLetters: "Mit steigender Stufe Buchstaben verdecken",
  shownWithoutVoice:
    "Auf einem Gerät ohne Stimme zeigt der Test diese Wörter vor dem Schreiben: {words}. Gib jedem einen Hinweis oder einen Satz.",
  tooLongForClassroom:
    "Dieser Link ist zu lang für Google Classroom, das {most} Zeichen annimmt. Hänge dort die Klassenseite an oder teile weniger Wörter.",
  afterwards: "Danach",
  afterwardsNote: "Die Klasse gibt ab, und du siehst, wer was schreiben kann.",
  toClassResults: "Ergebnisse der Klasse",

  classSettings: "Spiele und Einstellungen",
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
