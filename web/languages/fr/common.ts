import type { Translated } from "../language.ts";

export const common: Translated<"common"> = {
  close: "Fermer",
  start: "Commencer",
  language: "Langue",
  words: "Mots",
  wordCount: { one: "{n} mot", other: "{n} mots" },
  andMore: "… et {n} de plus",

  leftOutBecause: "« {word} » est ignoré : {reason}",
  noLetter: "aucune lettre",
  tooLong: "plus de 500 caractères",
  listTooLong: "C’est trop pour une liste. La limite est de 16 Mo.",
};
