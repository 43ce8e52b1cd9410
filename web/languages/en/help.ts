// English for the teacher's help.
export const help = {
  helpBring: "Bring your words",
  helpBringHow: "Type or paste them, or choose a file. Correct the preview, and save.",
  helpGive: "Give them to the class",
  helpGiveHow:
    "Choose the list on Home, and send its link or class page. Found a mistake? Edit it and send it again: pupils keep their progress.",
  helpCollect: "Collect the results",
  helpRoom: "Use a projector, or paper",
  helpRoomHow: "Teams take turns on one screen. Worksheets print with their answers.",
  helpKeep: "Keep your work",
  helpKeepHow:
    "Safari clears lists after seven days without a visit. Firefox starts empty if you move or rename the file.",
} as const;
