import type { Translated } from "../language.ts";

export const handIn: Translated<"handIn"> = {
  handIn: "Rendre",
  result: "Résultat",
  howToHandIn:
    "Envoie ceci à ton maître ou ta maîtresse : copie-le, enregistre le fichier ou montre le code à sa caméra.",
  saveResult: "Enregistrer le fichier",
  largerCode: "Agrandir le code",
  nextCode: "Code suivant",
  codeOf: "Code {place} sur {count} : {name}",
  whichResult: "À envoyer",
  attemptAt: "{game}, essai {attempt} : {right} sur {wordCount}",
  allMine: "Tous mes résultats ({count})",
  everyonesResults: "Tout le monde sur cet ordinateur ({count})",
  noResultYet: "Termine d’abord une partie. Tu pourras ensuite la rendre.",
  resultHasNoName: "Sans nom, on ne saura pas à qui est ce résultat.",
  resultNotScannable: "Ce résultat est trop long pour un code QR. Copie-le ou enregistre le fichier.",
  resultTooLarge: "C’est trop long pour être rendu. Enregistre plutôt le bilan en CSV.",
  copyResult: "Copier le résultat",
  downloadForLms: "Télécharger pour un LMS",
  lmsDownloaded:
    "Téléchargé. Déposez le zip tel quel : comme paquetage SCORM dans Moodle, ou comme application HTML5 dans Kolibri.",
  gradedGame: "{game} sur « {title} » compte pour ton cours.",
  notInCourse: "Ton cours n’a pas enregistré tes dernières réponses.",
  sendAgain: "Renvoyer",
};
