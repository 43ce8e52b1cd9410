import type { Translated } from "../language.ts";

export const library: Translated<"library"> = {
  noListsYet: "Tu n’as pas encore de liste.",
  duplicate: "Dupliquer",
  copyOf: "{title} (copie)",
  exportCsv: "Exporter en CSV",
  delete: "Supprimer",
  deleted: "La liste « {title} » est supprimée.",
  cannotDelete: "Le stockage du navigateur est bloqué : la liste est toujours là.",
  undo: "Annuler",
  backUp: "Télécharger une sauvegarde",
  restore: "Restaurer une sauvegarde",
  addLists: "Ajouter ces listes",
  restoreNote: "Aucune de tes listes ne sera remplacée.",
  storageNote: "Les listes restent dans ce navigateur, qui peut les effacer. Fais une sauvegarde dans Mes listes.",
  storageFailed:
    "Le stockage du navigateur est plein ou bloqué : tu perdras tes dernières listes en fermant la page. Fais une sauvegarde.",
  unreadableLists: "Listes abîmées ou faites pour un Unsolved plus récent : {n}. Elles restent telles quelles.",

  newerVersion: "plus récente, enregistrée le {time}",
  olderVersion: "plus ancienne, enregistrée le {time}",
  openedAt: "ouverte le {time}",
  hasText: "contient « {text} »",
  withHints: "avec aides",
  noHints: "sans aides",
  withClues: "avec indices",
  noClues: "sans indices",
  wordsHidden: "mots cachés",
};
