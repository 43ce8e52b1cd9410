import type { Translated } from "../language.ts";

export const worksheets: Translated<"worksheets"> = {
  missingLetters: "Lettres manquantes",
  versions: "Versions",
  version: "Version {n}",
  wordBank: "Banque de mots",
  answerKey: "Corrigé",
  scrambleTask: "Remets les lettres dans l’ordre et écris le mot.",
  struckTask: "Chaque ? est une lettre manquante.",
  missingTask: "Complète les cases et écris le mot.",
  paperNote:
    "Pour A4 ou Lettre. Les corrigés sont à la fin. Un favori vers cette page permet de réimprimer les mêmes fiches.",
  dictation: "Dictée",
  dictationTask: "Écoute et écris chaque mot.",
  toReadOut: "À dicter",
};
