import type { Translated } from "../language.ts";

export const play: Translated<"play"> = {
  home: "Inicio",
  settings: "Ajustes",
  loading: "Preparando las palabras…",
  brokeTitle: "Algo salió mal",
  broke: "Tus listas y tu partida están a salvo. Vuelve a Inicio o recarga la página.",
  noListTitle: "Esa lista no está aquí",
  noList: "Quizá se eliminó o está en otro navegador. Elige una en Inicio.",

  puzzle: "Reto",
  letters: "Letras",
  blank: "hueco",
  gap: "espacio",
  clue: "Pista",
  progress: "Palabra {n} de {total}",
  secondTry: "Segunda oportunidad",
  finish: "Terminar",
  next: "Siguiente",
  seeResults: "Ver resultados",
  cancel: "Cancelar",
  carryOn: "Continuar",
  fromNextRound: "Se aplica desde la próxima ronda.",
  movedOn: "Esta partida ha avanzado en otra pestaña.",
  showClue: "Ver pista",
};
