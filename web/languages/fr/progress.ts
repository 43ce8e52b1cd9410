import type { Translated } from "../language.ts";

export const progress: Translated<"progress"> = {
  review: "Révision",
  reviewBlurb: "Quelques mots sont prêts à être réécrits",
  nothingDueTitle: "Rien à réviser",
  nothingDue: "Aucun mot à revoir aujourd’hui. Fais une partie, et reviens un autre jour.",
  progressTitle: "Progrès",
  progressWord: "Mot",
  knownOf: "Acquis : {known} sur {total}",
  learningCount: "En cours : {learning}",
  stageNew: "Nouveau",
  stageLearning: "En cours",
  stageKnown: "Acquis",
  lastMisspelling: "Dernière erreur",
  howWordsGetKnown: "Écris bien un mot quatre jours différents, quand la Révision le ramène, et il est acquis.",
  wordsShown: "Mots affichés : {shown} sur {total}",
  showMoreWords: "Afficher plus",
  testFirst: "C’est un test. Termine-le, puis tu verras tes progrès.",
};
