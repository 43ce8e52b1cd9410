import type { Translated } from "../language.ts";

export const players: Translated<"players"> = {
  whoIsPlaying: "¿Quién juega?",
  yourName: "Tu nombre",
  newName: "Otro nombre",
  pickPicture: "O elige un dibujo",
  testNeedsName: "Es una prueba, así que necesita tu nombre.",
  nameStays: "Tu nombre no sale de este dispositivo hasta que entregues.",
  playersNote: "Cada jugador tiene sus partidas, palabras y resultados, solo en este dispositivo.",
  nameless: "Sin nombre",
  rename: "Cambiar nombre",
  renamePlayer: "Cambiar el nombre de {name}",
  removePlayer: "Quitar a {name}",
  playerRemoved: "Se han borrado las partidas, palabras y resultados de «{name}».",
  nameTaken: "Otro jugador ya tiene ese nombre.",
  notKept: "El almacenamiento está lleno o bloqueado. Tu trabajo se perderá al cerrar la página.",
  gotIt: "Vale",
  playerCount: {
    one: "{n} jugador, con partidas y resultados",
    other: "{n} jugadores, con partidas y resultados",
  },
};
