import type { Translated } from "../language.ts";

export const help: Translated<"help"> = {
  helpBring: "Traga suas palavras",
  helpBringHow: "Digite, cole ou escolha um arquivo. Corrija a prévia e salve.",
  helpGive: "Envie para a turma",
  helpGiveHow:
    "Escolha a lista no Início e envie o link ou a página da turma. Um erro? Edite e envie de novo: os alunos mantêm o progresso.",
  helpCollect: "Receba os resultados",
  helpRoom: "No projetor ou no papel",
  helpRoomHow: "As equipes se revezam em uma tela. As fichas são impressas com as respostas.",
  helpKeep: "Guarde seu trabalho",
  helpKeepHow:
    "O Safari as apaga após sete dias sem visita. O Firefox começa vazio se você mover ou renomear o arquivo.",
};
