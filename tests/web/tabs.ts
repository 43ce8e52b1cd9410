// Tabs of one browser under Node: each has its own copy of the page's modules, and they share storage.
import "fake-indexeddb/auto";
import { pageCode, stored } from "../fuzz/page-modules.ts";

const code = await pageCode(
  "languages/tools-text.ts",
  "model/handout/class-page.ts",
  "model/handout/handout.ts",
  "model/library/backup.ts",
  "model/library/backup-file.ts",
  "model/library/changes.ts",
  "model/library/deletion.ts",
  "model/library/library.ts",
  "model/lists/list.ts",
  "model/lists/shelf.ts",
  "model/lists/vet.ts",
  "model/memory/memory.ts",
  "model/memory/progress.ts",
  "model/memory/review.ts",
  "model/play/match.ts",
  "model/players/players.ts",
  "model/results/keep.ts",
  "model/players/belongings.ts",
  "model/rules.ts",
  "platform/page/assemble.ts",
  "ui/Difference.tsx",
);

let tabsOpened = 0;

export async function openTab() {
  const tab = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}#${tabsOpened++}`);
  await tab.libraryIsRead();
  return tab;
}

/** A tab in a browser that has stored nothing yet. Earlier tabs must not be used again. */
export function freshBrowser() {
  globalThis.indexedDB = new IDBFactory();
  stored.clear();
  return openTab();
}

/** Runs `work` while IndexedDB refuses every write. */
export async function withStorageFull(work) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  try {
    return await work();
  } finally {
    IDBObjectStore.prototype.put = put;
  }
}

export const listOf = (title, words, language = "en") => ({
  title,
  language,
  entries: words.split(" ").map((word) => ({ word, clue: "" })),
});

export const wordsOf = ({ entries }) => entries.map(({ word }) => word).join(" ");

/** Opens Hangman on a list, gives it to `use`, and saves it. */
export async function inHangman(tab, list, use) {
  const rules = list.lesson?.rules ?? tab.defaultRules;
  const match = await tab.Match.open({ game: "hangman", list, rules, letterCase: "as-written", teams: 0 });
  try {
    return use(match);
  } finally {
    match.close();
  }
}

/** Makes one wrong guess, and returns the board. No list in these tests has a q. */
export const beginGame = (tab, list) => inHangman(tab, list, (match) => match.play("guess", "q") && boardOf(match));

export const boardOf = (match) => ({ words: match.prompt(), guessesLeft: match.moment.value.view.wrongGuessesLeft });
