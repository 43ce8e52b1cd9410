import type { Translated } from "../language.ts";

export const common: Translated<"common"> = {
  close: "Cerrar",
  start: "Empezar",
  language: "Idioma",
  words: "Palabras",
  wordCount: { one: "{n} palabra", other: "{n} palabras" },
  andMore: "…y {n} más",

  leftOutBecause: "Se omite «{word}»: {reason}",
  noLetter: "no tiene letras",
  tooLong: "tiene más de 500 caracteres",
  listTooLong: "Es demasiado para una lista. El límite es 16 MB.",
};
