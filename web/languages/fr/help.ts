import type { Translated } from "../language.ts";

export const help: Translated<"help"> = {
  helpBring: "Ajouter tes mots",
  helpBringHow: "Tape-les, colle-les ou choisis un fichier. Corrige l’aperçu, puis enregistre.",
  helpGive: "Les donner à la classe",
  helpGiveHow:
    "Choisis la liste à l’accueil et envoie le lien ou la page de classe. Une erreur ? Modifie la liste et renvoie-la : les élèves gardent leurs progrès.",
  helpCollect: "Recueillir les résultats",
  helpRoom: "Au projecteur ou sur papier",
  helpRoomHow: "Les équipes jouent à tour de rôle sur un écran. Les fiches s’impriment avec les réponses.",
  helpKeep: "Garder ton travail",
  helpKeepHow:
    "Safari les efface après sept jours sans visite. Firefox repart de zéro si tu déplaces ou renommes le fichier.",
};
