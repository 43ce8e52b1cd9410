// What every browser test shares: the built page on file://, a watch for errors and requests, and a player's hands.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.ts";

export { expect };

export const root = resolve(import.meta.dirname, "../..");
export const site = resolve(root, process.env.UNSOLVED_OUT_DIR ?? "build", "site");
export const pageUrl = pathToFileURL(resolve(site, "index.html")).href;

export const builtIn = (id) => JSON.parse(readFileSync(resolve(root, `web/model/lists/built-in/${id}.json`), "utf8"));

/** Collects uncaught errors, policy violations, and requests to anywhere but this machine. */
export function watch(context) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!/^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(`Requested ${request.url()}`);
  });
  return faults;
}

/** Gives each load the same run of game seeds, so that a test meets the same puzzles every time. */
function fixSeeds(first) {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  window.nextSeed = first + 1;
  crypto.getRandomValues = (numbers) =>
    numbers.length === 1 ? numbers.fill(window.nextSeed++) : getRandomValues(numbers);
}

export const nextSeed = (page, seed) => page.evaluate((nextSeed) => Object.assign(window, { nextSeed }) && 0, seed);

export const test = base.extend({
  page: async ({ page, context }, use) => {
    const faults = watch(context);
    await context.addInitScript(fixSeeds, 0);
    await page.goto(pageUrl);
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens an address in a browser profile of its own, as on another pupil's computer. */
  visit: async ({ browser, locale, reducedMotion }, use) => {
    const opened = [];
    await use(async (url, options = {}) => {
      const context = await browser.newContext({ locale, reducedMotion, ...options });
      opened.push({ context, faults: watch(context) });
      await context.addInitScript(fixSeeds, 100 * opened.length);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve(site);
    await use(host);
    host.close();
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, start) => page.getByRole("link", { name: new RegExp(`^${start}`) });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const keys = (page) => page.getByRole("group", { name: "Letters" }).getByRole("button");
export const key = (page, name) => button(page.getByRole("group", { name: "Letters" }), name);
export const puzzle = (page) => page.getByRole("group", { name: "Puzzle" });
export const message = (page) => page.locator(".message");
export const guessesLeft = (page, count) =>
  expect(page.getByText(`Wrong guesses left: ${count}`, { exact: true })).toBeVisible();

/** The tiles as text, with `-` for a hidden one and a space between words. */
export const board = (page) =>
  puzzle(page).evaluate((group) =>
    [...group.querySelectorAll(".word")]
      .map((word) => [...word.children].map((tile) => tile.textContent || "-").join(""))
      .join(" "),
  );

export const expectBoard = (page, text) => expect.poll(() => board(page)).toBe(text);

/** Answers a handout's question. With no name, it is the first player who plays. */
export async function giveName(page, name = "") {
  await field(page, "Name").fill(name);
  await button(page, "Start").click();
  return page;
}

export const listsOffered = (page) => page.getByRole("dialog").getByRole("listitem").getByRole("button");
export const openPicker = (page) => page.locator(".list-in-hand").click();

export async function chooseList(page, name) {
  await openPicker(page);
  await page.getByRole("dialog").getByRole("button", { name }).first().click();
}

export async function startSecret(page, phrase, language = "en") {
  await link(page, "Secret phrase").click();
  await field(page, "Secret phrase").fill(phrase);
  await page.getByLabel("Language").selectOption(language);
  await button(page, "Start").click();
  await expect(keys(page).first()).toBeVisible();
}

export async function startTyped(page, words, language = "en") {
  await link(page, "Quick mix").click();
  await field(page, "Words").fill(words);
  await page.getByLabel("Language").selectOption(language);
  await button(page, "Start").click();
  await expect(puzzle(page)).toBeVisible();
}

/** The words in play, worked out from their clues as a player would. */
export async function wordsByClue(page, entries) {
  await expect(page.locator(".clues :is(bdi, button)").first()).toBeVisible();
  if (await button(page, "Show clue").isVisible()) await button(page, "Show clue").click();
  await expect(page.locator(".clues bdi").first()).toBeVisible();
  const clues = await page.locator(".clues bdi").allTextContents();
  return clues.map((shown) => entries.find(([, clue]) => clue === shown)[0]);
}

export async function answer(page, text) {
  await field(page, "Answer").fill(text);
  await button(page, "Check").click();
}

export async function solve(page, text) {
  await button(page, "Solve").click();
  await field(page, "The whole answer").fill(text);
  await button(page, "Try it").click();
}

/** Presses keys that are not in `word` until the round is lost. */
export async function lose(page, word, misses = 7) {
  const absent = [..."zqxjvwkfybghmpdcu"].filter((letter) => !word.includes(letter));
  for (const letter of absent.slice(0, misses)) await key(page, letter).click();
}

export async function changeSettings(page, change) {
  await button(page, "Settings").click();
  await change(page.getByRole("dialog"));
  await button(page, "Close").click();
}

/** From the next load on, in the page and in its frames. */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });

/** Unfolds Share's single settings. */
export const unfoldSettings = (page) => page.getByText("Games and settings").click();

export const fixture = (name) => resolve(root, "tests/fixtures", name);

export const previewRows = (page) =>
  page
    .getByRole("table", { name: "Preview" })
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(0, 2).map((cell) => cell.textContent)));

export const expectPreview = (page, entries) => expect.poll(() => previewRows(page)).toEqual(entries);

export const asLines = (entries) => entries.map((entry) => entry.join("\t")).join("\n");

/** From Home and back to it. */
export async function saveList(page, title, entries) {
  await link(page, "New list").click();
  await field(page, "Title").fill(title);
  await field(page, "Words").fill(asLines(entries));
  await button(page, "Save list").click();
  await expect(link(page, "Hangman")).toContainText(title);
}

/** Clicks a button, and keeps the file that comes of it under another name. */
export async function downloadFrom(page, name, saveAs) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(saveAs);
  await download.saveAs(path);
  return { path, url: pathToFileURL(path).href, text: readFileSync(path, "utf8"), name: download.suggestedFilename() };
}

export const pickFile = (page, file) => page.locator("input[type=file]").setInputFiles(file);

export const fileOf = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export const week = [
  ["otter", "swims on its back"],
  ["polar bear", "white, and very big"],
  ["lémur", "ringed tail"],
  ["yak", "long hair"],
  ["heron", "stands in rivers"],
];

export const sizes = {
  "a small phone": { width: 320, height: 568 },
  "a phone held sideways": { width: 568, height: 320 },
  "a tablet": { width: 768, height: 1024 },
  "a small Chromebook": { width: 1366, height: 650 },
  "a projector": { width: 1920, height: 1080 },
};

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** The text of each element that is not wholly in view, or that has another on top of it. */
export const outOfView = (locator) =>
  locator.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const { offsetTop, height } = visualViewport;
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return (
          left < 0 || right > innerWidth || top < offsetTop || bottom > offsetTop + height || !element.contains(onTop)
        );
      })
      .map((element) => element.outerHTML),
  );
