// Times a first visit from outside the page: from the navigation to the end of the frame that paints it.
import { expect } from "@playwright/test";
import { keys, tiles } from "./slow-browser.ts";

/**
 * Runs in the page. A board may be drawn first and fitted to the screen later, so the frame that counts is the first
 * in which the elements have their final size. The last of them is clicked as soon as the first frame ends.
 */
function watchFor(selectors) {
  const found = () => selectors.map((selector) => document.querySelector(selector));
  const sizes = () => String(found().map((element) => element.offsetWidth));
  window.painted = new Promise((resume) => {
    const observer = new MutationObserver(async () => {
      if (found().includes(null)) return;
      observer.disconnect();
      const frames = [{ end: await window.endOfFrame(), sizes: sizes() }];
      found().at(-1).click();
      while (frames.length < 10) frames.push({ end: await window.endOfFrame(), sizes: sizes() });
      resume(frames.find((frame) => frame.sizes === frames.at(-1).sizes).end);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** `selectors` say what must be on screen. The last names a button, which must answer its click with `aria-disabled`. */
async function coldLoad(browser, address, network, selectors) {
  const { page, slowDown } = await browser.newPage(network);
  await page.addInitScript(watchFor, selectors);
  await page.waitForTimeout(1000); // The new profile's own start-up is not the page's.
  await slowDown();
  await page.goto(address);
  // Playwright's own waiting would run scripts in the page while it is being timed.
  const milliseconds = await page.evaluate(() => window.painted);
  await expect(page.locator(selectors.at(-1)).first()).toHaveAttribute("aria-disabled", "true");
  await page.close();
  return milliseconds;
}

const oneButton = '<!doctype html><title>A</title><button onclick="this.ariaDisabled = true">Play</button>';

/** Milliseconds for each load of the Hangman board and of a page with one button, which take turns. */
export async function timeLoads(browser, boardAddress, count, network) {
  const buttonAddress = browser.host("button", oneButton);
  const [ours, plain] = [[], []];
  while (ours.length < count) {
    plain.push(await coldLoad(browser, buttonAddress, network, ["button"]));
    ours.push(await coldLoad(browser, boardAddress, network, [tiles, keys]));
  }
  return { ours, plain };
}
