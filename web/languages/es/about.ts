import type { Translated } from "../language.ts";

export const about: Translated<"about"> = {
  aboutPrivacy: "Unsolved es un solo archivo. No envía nada: tus listas y partidas quedan en este navegador.",
  aboutHangman: "Adivina la palabra letra a letra. Cada error revienta un globo.",
  aboutScramble:
    "Encuentra las palabras entre las letras. Vale cualquiera de la lista que encaje. Dos aciertos seguidos ocultan una letra más; dos errores seguidos devuelven una.",
  aboutCredits: "Un modelo de lenguaje escribió las listas incluidas y esta traducción.",
  licences: "Licencias",
};
