// English for team games.
export const teams = {
  team: "Team {n}",
  timer: "Seconds for a turn",
  noTimer: "No timer",
  pause: "Pause",
  pass: "Pass the turn",
  fullScreen: "Full screen",
  turnOf: "{name} to play.",
  timeUp: "Time is up!",
  undone: "That move is taken back.",
  scored: "Points for {name}: {n}",
  winner: "{name} wins!",
  draw: "It’s a draw!",
  teamsUnfinished: "A team game on this list is not finished.",
  hangmanScoring: "Teams take turns to guess: 1 point a tile, and 3 more for finishing the word. Ctrl+Z undoes a move.",
  scrambleScoring: "Teams take turns at a puzzle: 2 points a word. Ctrl+Z undoes a move.",
} as const;
