import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Par fichier",
  classPageNote:
    "Un fichier avec les jeux et tes mots. Il fonctionne hors ligne, depuis une clé USB ou un dossier partagé.",
  downloadClassPage: "Télécharger la page de classe",
  downloaded: "Téléchargée. Elle s’ouvre d’un double-clic.",
  needsLink: "Les iPad, les iPhone et certains Chromebook scolaires n’ouvrent pas le fichier. Il leur faut le lien.",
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

  classSettings: "Jeux et réglages",
  games: "Jeux",
  both: "Les deux",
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
