import type { Translated } from "../language.ts";

export const common: Translated<"common"> = {
  close: "Fechar",
  start: "Começar",
  language: "Idioma",
  words: "Palavras",
  wordCount: { one: "{n} palavra", other: "{n} palavras" },
  andMore: "…e mais {n}",

  leftOutBecause: "“{word}” fica de fora: {reason}",
  noLetter: "não tem letras",
  tooLong: "passa de 500 caracteres",
  listTooLong: "É muito para uma lista. O limite é 16 MB.",
};
