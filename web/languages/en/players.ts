// Names: asking for one, and looking after the players on a device.
export const players = {
  whoIsPlaying: "Who is playing?",
  yourName: "Your name",
  newName: "A new name",
  pickPicture: "Or pick a picture",
  testNeedsName: "This is a test, so it needs your name.",
  nameStays: "Your name stays on this device until you hand in.",
  playersNote: "Each player has their own games, words and results, on this device only.",
  nameless: "No name",
  rename: "Rename",
  renamePlayer: "Rename {name}",
  removePlayer: "Remove {name}",
  playerRemoved: "The games, words and results of “{name}” are removed.",
  nameTaken: "Another player has that name.",
  notKept: "Storage is full or blocked. Your work will go when this page closes.",
  gotIt: "OK",
  playerCount: { one: "{n} player, with games and results", other: "{n} players, with games and results" },
} as const;
