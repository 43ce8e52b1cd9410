import type { Translated } from "../language.ts";

export const progress: Translated<"progress"> = {
  review: "Revisão",
  reviewBlurb: "Há palavras prontas para escrever de novo",
  nothingDueTitle: "Nada para revisar",
  nothingDue: "Não há palavras para hoje. Jogue uma partida e volte outro dia.",
  progressTitle: "Progresso",
  progressWord: "Palavra",
  knownOf: "Aprendidas: {known} de {total}",
  learningCount: "Em treino: {learning}",
  stageNew: "Nova",
  stageLearning: "Em treino",
  stageKnown: "Aprendida",
  lastMisspelling: "Último erro",
  howWordsGetKnown: "Escreva certo uma palavra em quatro dias, quando a Revisão a trouxer, e ela fica aprendida.",
  wordsShown: "Palavras mostradas: {shown} de {total}",
  showMoreWords: "Mostrar mais",
  testFirst: "Isto é um teste. Termine-o para ver o seu progresso.",
};
