import type { Translated } from "../language.ts";

export const teams: Translated<"teams"> = {
  team: "Équipe {n}",
  timer: "Secondes par tour",
  noTimer: "Sans limite",
  pause: "Pause",
  pass: "Passer le tour",
  fullScreen: "Plein écran",
  turnOf: "{name}, à vous !",
  timeUp: "Temps écoulé !",
  undone: "Coup annulé.",
  scored: "Points pour {name} : {n}",
  winner: "Victoire : {name} !",
  draw: "Égalité !",
  teamsUnfinished: "Une partie en équipes est en cours avec cette liste.",
  hangmanScoring: "À tour de rôle : 1 point par case, et 3 de plus pour terminer le mot. Ctrl+Z annule un coup.",
  scrambleScoring: "À tour de rôle : 2 points par mot. Ctrl+Z annule un coup.",
};
