import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Par fichier",
  classPageNote:
    "Un fichier avec les jeux et tes mots. Il fonctionne hors ligne, depuis une clé USB ou un dossier partagé.",
  downloadClassPage: "Télécharger la page de classe",
  downloaded: "Téléchargée. Elle s’ouvre d’un double-clic.",
  needsLink: "Les iPad, les iPhone et certains Chromebook scolaires n’ouvrent pas le fichier. Il leur faut le lien.",
  inLms: "Dans un LMS",
  inLmsNote: "Pour Moodle ou Kolibri, qui reçoivent la note de chaque élève.",
  asLink: "Par lien",
  link: "Lien",
  copyLink: "Copier le lien",
  copied: "Copié.",
  copyByHand: "Le navigateur n’a pas pu copier. Copie d’ici :",
  qrCode: "Code QR",
  showLarge: "Montrer à la classe",
  qrTooLarge: "C’est trop pour un code QR. Envoie le lien ou utilise la page de classe.",
  linkTooLong: "C’est trop pour un lien. Utilise la page de classe.",
  noAddress:
    "Cette copie est un fichier sur ton appareil : un lien ne fonctionne pas ailleurs. Utilise la page de classe ou ouvre Unsolved depuis un site web.",
  noAddressPhrase:
    "Cette copie est un fichier sur ton appareil : un lien ne fonctionne pas ailleurs. Joue à deux ici ou ouvre Unsolved depuis un site web.",
  hiddenNotSecure:
    "Les mots sont cachés, pas protégés : on ne les voit ni dans l’adresse ni dans le code, mais on peut les décoder. Aucun serveur ne les voit.",
  otherWays: "Autres moyens",
  downloadPage: "Télécharger Unsolved",

  whatFor: "Pour quoi faire",
  presetEarlyYears: "Premières lettres",
  presetEarlyYearsLine: "Trois jeux tout doux : minuscules, mots lus à voix haute, dix erreurs.",
  presetPractice: "Entraînement",
  presetPracticeLine: "Les trois jeux, avec indices et aides. Les mots ratés reviennent.",
  presetTest: "Contrôle",
  presetTestLine: "Chaque mot s’écrit une fois, sans aide. La note vient à la fin.",
  presetAltered: "Modifié : la classe reçoit tes réglages ci-dessous.",
  resetPreset: "Annuler mes changements",
  oneGameAtLeast: "Il faut au moins un jeu",
  howManyWords: "Combien de mots",
  wholeList: "Toute la liste",
  oneTry: "Un seul essai par mot",
  oneTryNote: "Un contrôle : ni aide, ni liste, ni note avant la fin",
  smallAndAbc: "Minuscules dans l’ordre alphabétique",
  strikeOutLetters: "Cacher des lettres quand le niveau monte",
  shownWithoutVoice:
    "Sur un appareil sans voix, le contrôle montrera ces mots avant de les faire écrire : {words}. Donne à chacun un indice ou une phrase.",
  tooLongForClassroom:
    "Ce lien est trop long pour Google Classroom, qui accepte {most} caractères. Joins-y la page de classe, ou partage moins de mots.",
  afterwards: "Ensuite",
  afterwardsNote: "La classe rend ses résultats, et tu vois qui sait écrire quoi.",
  toClassResults: "Résultats de la classe",

  classSettings: "Jeux et réglages",
  puzzles: "Énigmes du Méli-mélo",
  classicStyle: "Classique : 1 à 3 mots",
  startLevel: "Niveau de départ",
  allowHints: "Permettre les aides",
  allowList: "La classe peut voir la liste",
  hangmanTitle: "Nom du pendu",
  moreLists: "Inclure d’autres listes",

  newPlayer: "Ce n’était pas moi",

  includeAllMine: "Inclure toutes mes listes",
  tooManyLists:
    "Il y a trop de listes. Une page de classe ou un lien en contient {most} au plus : il faut les répartir.",
  listUpdated: "La liste « {title} » est mise à jour. Tu gardes ta progression.",
  listsUpdated: "Listes mises à jour : {n}. Tu gardes ta progression.",
  newerListKept: "Tu as déjà une version plus récente de « {title} ». Tu joues avec celle-là.",
};
