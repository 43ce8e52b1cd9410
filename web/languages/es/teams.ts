import type { Translated } from "../language.ts";

export const teams: Translated<"teams"> = {
  team: "Equipo {n}",
  timer: "Segundos por turno",
  noTimer: "Sin límite",
  pause: "Pausa",
  pass: "Pasar el turno",
  fullScreen: "Pantalla completa",
  turnOf: "Juega {name}.",
  timeUp: "¡Se acabó el tiempo!",
  undone: "Jugada deshecha.",
  scored: "Puntos para {name}: {n}",
  winner: "¡Gana {name}!",
  draw: "¡Empate!",
  teamsUnfinished: "Hay una partida por equipos sin terminar con esta lista.",
  hangmanScoring:
    "Los equipos se turnan: 1 punto por casilla y 3 más por terminar la palabra. Ctrl+Z deshace una jugada.",
  scrambleScoring: "Los equipos se turnan: 2 puntos por palabra. Ctrl+Z deshace una jugada.",
};
