import type { Translated } from "../language.ts";

export const typed: Translated<"typed"> = {
  secretIntro: "Escribe una palabra o una frase sin que nadie mire.",
  show: "Mostrar",
  hide: "Ocultar",
  phraseNoLetter: "La frase necesita al menos una letra.",
  phraseTooLong: "La frase tiene más de 500 caracteres. Acórtala.",
  sendPhrase: "Enviar…",
  sendToFriend: "Enviar a alguien",
  friendsPhrase: "Una frase para ti",

  typedIntro: "Escribe al menos cinco palabras, separadas por espacios, comas o saltos de línea.",
  typedTitle: "Tus palabras",
  moreWords: {
    one: "Añade una palabra más. Las repetidas no cuentan.",
    other: "Añade {n} palabras más. Las repetidas no cuentan.",
  },
};
