// Times a guess from outside the page: from the key going down to the end of the frame that shows it taken.
import { keys, tiles } from "./slow-browser.ts";

/** Runs in the page, before a press. */
function watchKey([keys, letter]) {
  const isUnused = (key) => key.textContent.toLowerCase() === letter && key.ariaDisabled !== "true";
  const isWaiting = () => [...document.querySelectorAll(keys)].some(isUnused);
  if (!isWaiting()) throw new Error(`The key ${letter} is not there to be pressed.`);
  let pressedAt = Number.NaN;
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { capture: true, once: true });
  window.answered = new Promise((resume) => {
    const observer = new MutationObserver(async () => {
      if (isWaiting()) return;
      observer.disconnect();
      resume((await window.endOfFrame()) - pressedAt);
    });
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
  });
}

async function timePress(page, letter) {
  await page.evaluate(watchKey, [keys, letter]);
  await page.waitForTimeout(350); // A quick player's pace.
  await page.keyboard.press(letter);
  await page.waitForTimeout(100); // Reading the result runs a script, which must not delay the frame.
  return page.evaluate(() => window.answered);
}

/** Runs in the page: what it has drawn and the styles in use, with none of its scripts. */
function staticCopy() {
  const rules = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const copy = document.documentElement.cloneNode(true);
  for (const element of copy.querySelectorAll("script, style, link, meta[http-equiv]")) element.remove();
  const style = Object.assign(document.createElement("style"), { textContent: rules.map((r) => r.cssText).join("") });
  copy.querySelector("head").append(style);
  return `<!doctype html>${copy.outerHTML}`;
}

/** Runs in the copy: the least that a guess could do. */
function turnOneTileAndKey([tiles, keys]) {
  const [allTiles, allKeys] = [[...document.querySelectorAll(tiles)], [...document.querySelectorAll(keys)]];
  let presses = 0;
  document.onkeydown = ({ key: letter }) => {
    Object.assign(allTiles[presses++ % allTiles.length], { className: "tile letter", textContent: letter });
    const key = allKeys.find(({ textContent }) => textContent.toLowerCase() === letter);
    Object.assign(key, { className: "key right", ariaDisabled: true });
  };
}

const commonestFirst = "etaoinsrhldcumfpgwybvkxjqz";

/** Milliseconds for each guess in whole rounds of the game, and for the same guesses on a copy of each round's board. */
export async function timePresses(browser, boardAddress, count) {
  const [game, copy] = [await browser.newPage(), await browser.newPage()];
  const next = game.page.getByRole("button", { name: /^(Next|See results)/ });
  const [ours, plain] = [[], []];
  await game.page.goto(boardAddress);
  while (ours.length < count) {
    await game.page.locator(keys).first().waitFor();
    await copy.page.goto(browser.host(`copy-${ours.length}`, await game.page.evaluate(staticCopy)));
    await copy.page.evaluate(turnOneTileAndKey, [tiles, keys]);

    const letters = [];
    await game.slowDown();
    while (!(await next.isVisible())) {
      letters.push(commonestFirst[letters.length]);
      ours.push(await timePress(game.page, letters.at(-1)));
    }
    await game.slowDown(1);
    await game.page.waitForTimeout(1500); // The round's closing animation would compete with the copy.

    await copy.slowDown();
    for (const letter of letters) plain.push(await timePress(copy.page, letter));
    await copy.slowDown(1);
    await next.click();
  }
  await Promise.all([game.page.close(), copy.page.close()]);
  return { ours, plain };
}
