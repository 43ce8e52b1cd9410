import type { Translated } from "../language.ts";

export const progress: Translated<"progress"> = {
  review: "Repaso",
  reviewBlurb: "Hay palabras listas para escribir otra vez",
  nothingDueTitle: "Nada que repasar",
  nothingDue: "Hoy no toca ninguna palabra. Juega una partida y vuelve otro día.",
  progressTitle: "Progreso",
  progressWord: "Palabra",
  knownOf: "Aprendidas: {known} de {total}",
  learningCount: "En práctica: {learning}",
  stageNew: "Nueva",
  stageLearning: "En práctica",
  stageKnown: "Aprendida",
  lastMisspelling: "Último error",
  howWordsGetKnown: "Escribe bien una palabra cuatro días, cuando vuelva en el Repaso, y quedará aprendida.",
  wordsShown: "Palabras mostradas: {shown} de {total}",
  showMoreWords: "Mostrar más",
  testFirst: "Es un examen. Termínalo y podrás ver tu progreso.",
};
