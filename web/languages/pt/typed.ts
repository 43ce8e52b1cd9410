import type { Translated } from "../language.ts";

export const typed: Translated<"typed"> = {
  secretIntro: "Escreva uma palavra ou uma frase sem ninguém ver.",
  show: "Mostrar",
  hide: "Ocultar",
  phraseNoLetter: "A frase precisa de pelo menos uma letra.",
  phraseTooLong: "A frase passa do limite de 500 caracteres.",
  sendPhrase: "Enviar…",
  sendToFriend: "Enviar a alguém",
  friendsPhrase: "Uma frase para você",

  typedIntro: "Escreva pelo menos cinco palavras, separadas por espaços, vírgulas ou quebras de linha.",
  typedTitle: "Suas palavras",
  moreWords: {
    one: "Falta uma palavra. As repetidas não contam.",
    other: "Faltam {n} palavras. As repetidas não contam.",
  },
};
