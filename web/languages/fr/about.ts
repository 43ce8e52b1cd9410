import type { Translated } from "../language.ts";

export const about: Translated<"about"> = {
  aboutPrivacy:
    "Unsolved est un seul fichier. Il n’envoie rien : tes listes et tes parties restent dans ce navigateur.",
  aboutHangman: "Devine le mot lettre par lettre. Chaque erreur fait éclater un ballon.",
  aboutScramble:
    "Trouve les mots cachés dans les lettres. Tout mot de la liste qui convient est juste. Deux réussites de suite cachent une lettre de plus ; deux erreurs de suite en rendent une.",
  aboutCredits: "Un modèle de langage a écrit les listes incluses et cette traduction.",
  licences: "Licences",
};
