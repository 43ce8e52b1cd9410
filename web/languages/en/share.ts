// English for links and class pages.
export const share = {
  asFile: "As a file",
  classPageNote:
    "One file with the games and your words inside. It works offline, from a USB stick or a shared folder.",
  downloadClassPage: "Download class page",
  downloaded: "Downloaded. Pupils open it with a double click.",
  needsLink: "iPads, iPhones and some school Chromebooks cannot run a saved file. They need the link.",
  inLms: "In an LMS",
  inLmsNote: "For Moodle or Kolibri, which then get each pupil’s score.",
  asLink: "As a link",
  link: "Link",
  copyLink: "Copy link",
  copied: "Copied.",
  copyByHand: "The browser would not copy it. Copy it from here:",
  qrCode: "QR code",
  showLarge: "Show to the room",
  qrTooLarge: "This is too much for a QR code that scans well. Send the link, or use the class page.",
  linkTooLong: "This is too much for a link. Use the class page.",
  noAddress:
    "This copy is a file on your computer, so a link to it would not work anywhere else. Use the class page, or open Unsolved from a website.",
  noAddressPhrase:
    "This copy is a file on your computer, so a link to it would not work anywhere else. Play together here, or open Unsolved from a website.",
  hiddenNotSecure:
    "The words are hidden, not secure: a glance at the address or the source shows nothing, but they can be decoded. No server sees them.",
  otherWays: "Other ways",
  downloadPage: "Download Unsolved itself",

  whatFor: "What it is for",
  presetEarlyYears: "Early years",
  presetEarlyYearsLine: "Three gentle games: small letters, words spoken, ten wrong guesses.",
  presetPractice: "Practice",
  presetPracticeLine: "All three games, with clues and hints. Missed words come back.",
  presetTest: "Test",
  presetTestLine: "Pupils spell each word once, with no help. Marks come at the end.",
  presetAltered: "Changed: pupils get your own settings, below.",
  resetPreset: "Undo my changes",
  oneGameAtLeast: "Pupils need at least one game",
  howManyWords: "How many words",
  wholeList: "The whole list",
  oneTry: "One try at each word",
  oneTryNote: "A test: no hints, list or marks until the end",
  smallAndAbc: "Small letters in ABC order",
  strikeOutLetters: "Hide letters as the level rises",
  shownWithoutVoice:
    "On a device with no voice, the test will show these words before pupils write them: {words}. Give each a clue or a sentence.",
  tooLongForClassroom:
    "This link is too long for Google Classroom, which takes {most} characters. Attach the class page there, or share fewer words.",
  afterwards: "Afterwards",
  afterwardsNote: "Pupils press Hand in, and you see who can spell what.",
  toClassResults: "Class results",

  classSettings: "Games and settings",
  puzzles: "Scramble puzzles",
  classicStyle: "Classic: 1–3 words",
  startLevel: "Starting level",
  allowHints: "Allow hints",
  allowList: "Pupils may see the list",
  hangmanTitle: "Call Hangman",
  moreLists: "Include more lists",

  newPlayer: "New player",

  includeAllMine: "Include all my lists",
  tooManyLists: "That is too many lists. A class page or link holds up to {most}, so they need to go in several.",
  listUpdated: "“{title}” is updated. Your progress is kept.",
  listsUpdated: "Lists updated: {n}. Your progress is kept.",
  newerListKept: "You already have a newer “{title}”, so that is the one you will play.",
} as const;
