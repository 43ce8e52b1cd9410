import type { Translated } from "../language.ts";

export const teams: Translated<"teams"> = {
  team: "Team {n}",
  timer: "Sekunden pro Zug",
  noTimer: "Ohne Limit",
  pause: "Pause",
  pass: "Aussetzen",
  fullScreen: "Vollbild",
  turnOf: "{name} ist dran.",
  timeUp: "Die Zeit ist um!",
  undone: "Der Zug ist zurückgenommen.",
  scored: "Punkte für {name}: {n}",
  winner: "{name} gewinnt!",
  draw: "Unentschieden!",
  teamsUnfinished: "Ein Teamspiel mit dieser Liste läuft noch.",
  hangmanScoring: "Die Teams raten reihum: 1 Punkt pro Feld und 3 mehr fürs Lösen. Strg+Z nimmt einen Zug zurück.",
  scrambleScoring: "Die Teams raten reihum: 2 Punkte pro Wort. Strg+Z nimmt einen Zug zurück.",
};
