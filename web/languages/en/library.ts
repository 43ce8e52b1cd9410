// English for My lists and backups.
export const library = {
  noListsYet: "You have no lists of your own yet.",
  duplicate: "Duplicate",
  copyOf: "{title} (copy)",
  exportCsv: "Export CSV",
  delete: "Delete",
  deleted: "“{title}” is deleted.",
  cannotDelete: "The browser’s storage is blocked, so the list is still there.",
  undo: "Undo",
  backUp: "Download backup",
  restore: "Restore backup",
  addLists: "Add these lists",
  restoreNote: "None of your lists will be replaced.",
  storageNote: "Lists stay in this browser, which may still clear them. Keep a backup, from My lists.",
  storageFailed:
    "The browser’s storage is full or blocked, so your latest lists will go when this page closes. Download a backup to keep them.",
  unreadableLists: "Stored lists that are damaged or need a newer Unsolved: {n}. They are left untouched.",

  newerVersion: "newer, saved {time}",
  olderVersion: "older, saved {time}",
  openedAt: "opened {time}",
  hasText: "has “{text}”",
  withHints: "with hints",
  noHints: "no hints",
  withClues: "with clues",
  noClues: "no clues",
  wordsHidden: "words hidden",
} as const;
