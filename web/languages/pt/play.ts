import type { Translated } from "../language.ts";

export const play: Translated<"play"> = {
  home: "Início",
  settings: "Opções",
  loading: "Preparando as palavras…",
  brokeTitle: "Algo deu errado",
  broke: "Suas listas e seu jogo estão a salvo. Volte ao Início ou recarregue a página.",
  noListTitle: "Essa lista não está aqui",
  noList: "Talvez tenha sido apagada ou esteja em outro navegador. Escolha uma no Início.",

  puzzle: "Desafio",
  letters: "Letras",
  blank: "lacuna",
  gap: "espaço",
  clue: "Dica",
  progress: "Palavra {n} de {total}",
  secondTry: "Segunda chance",
  finish: "Terminar",
  next: "Próxima",
  seeResults: "Ver resultados",
  cancel: "Cancelar",
  carryOn: "Continuar",
  fromNextRound: "Vale a partir da próxima rodada.",
  movedOn: "Este jogo avançou em outra aba.",
  showClue: "Ver pista",
};
