import type { Translated } from "../language.ts";

export const teams: Translated<"teams"> = {
  team: "Equipe {n}",
  timer: "Segundos por jogada",
  noTimer: "Sem limite",
  pause: "Pausa",
  pass: "Passar a vez",
  fullScreen: "Tela cheia",
  turnOf: "Vez de {name}.",
  timeUp: "Acabou o tempo!",
  undone: "Jogada desfeita.",
  scored: "Pontos para {name}: {n}",
  winner: "{name} venceu!",
  draw: "Empate!",
  teamsUnfinished: "Há um jogo em equipes por terminar com esta lista.",
  hangmanScoring: "Uma equipe de cada vez: 1 ponto por casa e mais 3 por terminar a palavra. Ctrl+Z desfaz uma jogada.",
  scrambleScoring: "Uma equipe de cada vez: 2 pontos por palavra. Ctrl+Z desfaz uma jogada.",
};
