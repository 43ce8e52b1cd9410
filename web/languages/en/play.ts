// English for the frame of every screen, and what the games share.
export const play = {
  home: "Home",
  settings: "Settings",
  loading: "Getting the words ready…",
  brokeTitle: "Something went wrong",
  broke: "Your lists and your game are safe. Go back to Home, or reload the page.",
  noListTitle: "That list is not here",
  noList: "It may have been deleted, or be in another browser. Choose one on Home.",

  puzzle: "Puzzle",
  letters: "Letters",
  blank: "blank",
  gap: "space",
  clue: "Clue",
  progress: "{done} of {total} done",
  secondTry: "Second chance",
  finish: "Finish",
  next: "Next",
  seeResults: "See results",
  cancel: "Cancel",
} as const;
