import type { Translated } from "../language.ts";

export const worksheets: Translated<"worksheets"> = {
  missingLetters: "Letras que faltam",
  versions: "Versões",
  version: "Versão {n}",
  wordBank: "Banco de palavras",
  answerKey: "Respostas",
  scrambleTask: "Ponha as letras em ordem e escreva a palavra.",
  struckTask: "Cada ? é uma letra que falta.",
  missingTask: "Complete as lacunas e escreva a palavra.",
  paperNote:
    "Para A4 ou Carta. As respostas ficam no final. Salve esta página nos favoritos para imprimir as mesmas folhas de novo.",
  dictation: "Ditado",
  dictationTask: "Ouça e escreva cada palavra.",
  toReadOut: "Para ditar",
};
