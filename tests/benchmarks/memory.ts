// What a move costs a player who remembers 20,000 words, against a new one, in Chromium with its real storage.
import { readFileSync } from "node:fs";
import { site } from "../browser/support.ts";
import { median, row, times } from "./figures.ts";
import { slowBrowser } from "./slow-browser.ts";

const moves = Number(process.env.MOVES ?? 30);

/** Runs in the page. */
function rememberWords(count) {
  return new Promise((resume, reject) => {
    const request = indexedDB.open("unsolved-players");
    request.onupgradeneeded = () => request.result.createObjectStore("belongings");
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const transaction = request.result.transaction("belongings", "readwrite");
      const store = transaction.objectStore("belongings");
      for (let n = 0; n < count; n++) {
        store.put({ version: 1, box: 1 + (n % 6), day: 20_000, misspelling: "" }, ["", "word", `en:word ${n}`]);
      }
      transaction.oncomplete = () => resume(request.result.close());
    };
  });
}

/** Runs in the page. From the press of Check until the move's attempt has left the queue for IndexedDB. */
function timeCheck() {
  return new Promise((resume) => {
    const { removeItem } = Storage.prototype;
    const start = performance.now();
    Storage.prototype.removeItem = function (key) {
      removeItem.call(this, key);
      if (key !== "unsolved:attempts") return;
      Storage.prototype.removeItem = removeItem;
      resume(performance.now() - start);
    };
    [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Check").click();
  });
}

async function player(browser, address, words) {
  const { page } = await browser.newPage();
  await page.goto(`${address}#/about`);
  await page.evaluate(rememberWords, words);
  /** A miss in a new game, which always writes to the player's memory. */
  return async (move) => {
    await page.goto(`${address}#/about`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${address}#/spell/animals`);
    await page.getByRole("textbox", { name: "Answer" }).fill(`wrong ${move}`);
    await page.waitForTimeout(200);
    return page.evaluate(timeCheck);
  };
}

const browser = await slowBrowser();
try {
  const address = browser.host("unsolved", readFileSync(`${site}/index.html`));
  const players = [await player(browser, address, 20_000), await player(browser, address, 0)];
  const taken = [[], []];
  for (let move = 0; move < moves; move++) {
    for (const [place, miss] of players.entries()) taken[place].push(await miss(move));
  }
  const [old, fresh] = taken.map(median);
  row(
    "An answer until it is remembered: 20,000 remembered words against none",
    `${times(old / fresh)} (${old.toFixed(0)} ms to ${fresh.toFixed(0)})`,
    "2×",
  );
} finally {
  await browser.close();
}
