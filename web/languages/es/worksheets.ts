import type { Translated } from "../language.ts";

export const worksheets: Translated<"worksheets"> = {
  missingLetters: "Letras que faltan",
  versions: "Versiones",
  version: "Versión {n}",
  wordBank: "Banco de palabras",
  answerKey: "Soluciones",
  scrambleTask: "Pon las letras en orden y escribe la palabra.",
  struckTask: "Cada ? es una letra que falta.",
  missingTask: "Completa las casillas y escribe la palabra.",
  paperNote:
    "Para A4 o carta. Las soluciones van al final. Guarda esta página en marcadores para volver a imprimir las mismas hojas.",
  dictation: "Dictado",
  dictationTask: "Escucha y escribe cada palabra.",
  toReadOut: "Para dictar",
};
