// English for files and links that cannot be opened.
export const files = {
  documentFile: "This is a {kind} file, which cannot be read here. Open it, copy the words and paste them.",
  spreadsheetFile: "This is a {kind} file, which cannot be read here. Save it as .xlsx, or paste the cells.",
  encodingFile:
    "This file’s encoding damages some letters. Choose its encoding below, save it as CSV UTF-8, or paste the cells.",
  ankiFile: "This is an Anki package. In Anki, export it as “Notes in Plain Text”.",
  imageFile: "This is a picture, which cannot be read here. Type or paste the words.",
  emptyFile: "This file is empty.",
  unreadableFile: "This kind of file cannot be read here. Copy the words and paste them.",
  notAClassPage: "This web page is not a class page. Copy the words and paste them.",
  damagedFile: "This file is damaged. Get a fresh copy. Nothing here has changed.",
  damagedLink: "The link is damaged or was cut short. Ask for it again. Nothing here has changed.",
  newerRelease: "This was made with a newer Unsolved. Open it with the latest one.",
  cannotOpenLink: "This link does not work",
  cannotOpenFile: "This class page does not work",
} as const;
