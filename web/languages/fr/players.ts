import type { Translated } from "../language.ts";

export const players: Translated<"players"> = {
  whoIsPlaying: "Qui joue ?",
  yourName: "Ton prénom",
  newName: "Un autre prénom",
  pickPicture: "Ou choisis une image",
  testNeedsName: "C’est un contrôle : il faut ton prénom.",
  nameStays: "Ton prénom reste sur cet appareil tant que tu ne rends rien.",
  playersNote: "Chaque joueur a ses parties, ses mots et ses résultats, sur cet appareil seulement.",
  nameless: "Sans nom",
  rename: "Renommer",
  renamePlayer: "Renommer {name}",
  removePlayer: "Retirer {name}",
  playerRemoved: "Les parties, mots et résultats de « {name} » sont effacés.",
  nameTaken: "Un autre joueur porte déjà ce nom.",
  notKept: "Le stockage est plein ou bloqué. Ton travail partira à la fermeture de la page.",
  gotIt: "OK",
  playerCount: {
    one: "{n} joueur, avec parties et résultats",
    other: "{n} joueurs, avec parties et résultats",
  },
};
