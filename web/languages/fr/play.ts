import type { Translated } from "../language.ts";

export const play: Translated<"play"> = {
  home: "Accueil",
  settings: "Réglages",
  loading: "Les mots arrivent…",
  brokeTitle: "Il y a un problème",
  broke: "Tes listes et ta partie sont intactes. Reviens à l’accueil ou recharge la page.",
  noListTitle: "Cette liste n’est pas ici",
  noList: "Elle est peut-être supprimée ou dans un autre navigateur. Choisis-en une à l’accueil.",

  puzzle: "Énigme",
  letters: "Lettres",
  blank: "case vide",
  gap: "espace",
  clue: "Indice",
  progress: "Mot {n} sur {total}",
  secondTry: "Deuxième chance",
  finish: "Terminer",
  next: "Suivant",
  seeResults: "Voir les résultats",
  cancel: "Annuler",
  carryOn: "Continuer",
  fromNextRound: "Cela s’applique dès la prochaine manche.",
  movedOn: "Cette partie a avancé dans un autre onglet.",
  showClue: "Voir l’indice",
};
