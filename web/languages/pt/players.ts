import type { Translated } from "../language.ts";

export const players: Translated<"players"> = {
  whoIsPlaying: "Quem vai jogar?",
  yourName: "Seu nome",
  newName: "Outro nome",
  pickPicture: "Ou escolha uma figura",
  testNeedsName: "Isto é uma prova, por isso precisa do seu nome.",
  nameStays: "Seu nome fica neste aparelho até você entregar.",
  playersNote: "Cada jogador tem seus jogos, palavras e resultados, só neste aparelho.",
  nameless: "Sem nome",
  rename: "Renomear",
  renamePlayer: "Renomear {name}",
  removePlayer: "Remover {name}",
  playerRemoved: "Os jogos, palavras e resultados de “{name}” foram apagados.",
  nameTaken: "Outro jogador já tem esse nome.",
  notKept: "O armazenamento está cheio ou bloqueado. Seu trabalho some ao fechar a página.",
  gotIt: "OK",
  playerCount: {
    one: "{n} jogador, com jogos e resultados",
    other: "{n} jogadores, com jogos e resultados",
  },
};
