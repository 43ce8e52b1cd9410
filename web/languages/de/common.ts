import type { Translated } from "../language.ts";

export const common: Translated<"common"> = {
  close: "Schließen",
  start: "Starten",
  language: "Sprache",
  words: "Wörter",
  wordCount: { one: "{n} Wort", other: "{n} Wörter" },
  andMore: "… und {n} mehr",

  leftOutBecause: "„{word}“ fällt weg: {reason}",
  noLetter: "kein Buchstabe",
  tooLong: "über 500 Zeichen",
  listTooLong: "Das ist zu viel für eine Liste. Die Grenze ist 16 MB.",
};
