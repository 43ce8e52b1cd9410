import type { Translated } from "../language.ts";

export const typed: Translated<"typed"> = {
  secretIntro: "Écris un mot ou une phrase sans que personne regarde.",
  show: "Afficher",
  hide: "Cacher",
  phraseNoLetter: "Il faut au moins une lettre à deviner.",
  phraseTooLong: "La phrase dépasse la limite de 500 caractères.",
  sendPhrase: "Envoyer…",
  sendToFriend: "Envoyer à quelqu’un",
  friendsPhrase: "Une phrase pour toi",

  typedIntro: "Écris au moins cinq mots, séparés par des espaces, des virgules ou des retours à la ligne.",
  typedTitle: "Tes mots",
  moreWords: {
    one: "Ajoute encore un mot. Les doublons ne comptent pas.",
    other: "Ajoute encore {n} mots. Les doublons ne comptent pas.",
  },
};
