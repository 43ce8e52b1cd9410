import type { Translated } from "../language.ts";

export const worksheets: Translated<"worksheets"> = {
  missingLetters: "Fehlende Buchstaben",
  versions: "Versionen",
  version: "Version {n}",
  wordBank: "Wortspeicher",
  answerKey: "Lösungen",
  scrambleTask: "Ordne die Buchstaben und schreib das Wort.",
  struckTask: "Ein ? ist ein fehlender Buchstabe.",
  missingTask: "Fülle die Lücken und schreib das Wort.",
  paperNote:
    "Für A4 oder Letter. Die Lösungen stehen am Ende. Mit einem Lesezeichen lassen sich dieselben Blätter wieder drucken.",
  dictation: "Diktat",
  dictationTask: "Hör zu und schreib jedes Wort auf.",
  toReadOut: "Zum Vorlesen",
};
