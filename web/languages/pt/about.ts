import type { Translated } from "../language.ts";

export const about: Translated<"about"> = {
  aboutPrivacy: "O Unsolved é um só arquivo. Não envia nada: suas listas e jogos ficam neste navegador.",
  aboutHangman: "Adivinhe a palavra letra por letra. Cada erro estoura um balão.",
  aboutScramble:
    "Encontre as palavras entre as letras. Vale qualquer uma da lista que encaixe. Dois acertos seguidos ocultam mais uma letra; dois erros seguidos devolvem uma.",
  aboutCredits: "Um modelo de linguagem escreveu as listas incluídas e esta tradução.",
  licences: "Licenças",
};
