import type { Translated } from "../language.ts";

export const files: Translated<"files"> = {
  documentFile: "Ce fichier {kind} est illisible ici. Ouvre-le, copie les mots et colle-les.",
  spreadsheetFile: "Ce fichier {kind} est illisible ici. Enregistre-le en .xlsx ou colle les cellules.",
  encodingFile:
    "L’encodage abîme des lettres. Choisis-le ci-dessous, enregistre le fichier en CSV UTF-8 ou colle les cellules.",
  ankiFile: "C’est un paquet Anki. Dans Anki, exporte ses notes en texte brut.",
  imageFile: "Une image est illisible ici. Écris ou colle les mots.",
  emptyFile: "Ce fichier est vide.",
  unreadableFile: "Ce type de fichier est illisible ici. Copie les mots et colle-les.",
  notAClassPage: "Ce n’est pas une page de classe. Copie les mots et colle-les.",
  damagedFile: "Ce fichier est abîmé. Demande une autre copie. Rien n’a changé ici.",
  damagedLink: "Le lien est abîmé ou coupé. Redemande-le. Rien n’a changé ici.",
  newerRelease: "Il faut un Unsolved plus récent. Ouvre la dernière version.",
  cannotOpenLink: "Ce lien ne fonctionne pas",
  cannotOpenFile: "Cette page de classe ne fonctionne pas",
};
