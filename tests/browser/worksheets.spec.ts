// Worksheets: what is on the pages, and how many of them print.
import { builtIn, button, expect, field, link, pageUrl, test } from "./support.ts";

const papers = (page) => page.getByRole("article");
const rows = (page, paper) => papers(page).nth(paper).getByRole("listitem");
const answers = (page, paper) => rows(page, paper).locator(".rule").allTextContents();
const choose = (page, name, count) => page.getByRole("combobox", { name, exact: true }).selectOption(String(count));

/** Each puzzle as text, in the order of its tiles, with `_` for a gap. */
const puzzles = (page, paper) =>
  rows(page, paper).evaluateAll((items) =>
    items.map((item) => [...item.querySelectorAll(".tile")].map((tile) => tile.textContent || "_").join("")),
  );

async function openAnimals(page) {
  await page.goto(`${pageUrl}#/print/animals`);
  await expect(papers(page)).toHaveCount(4);
}

async function saveAndOpen(page, text, language = "en") {
  await link(page, "New list").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "Week 4.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByRole("table", { name: "Preview" })).toBeVisible({ timeout: 60_000 });
  await page.getByLabel("Language").selectOption(language);
  await button(page, "Save list").click();
  await link(page, "Worksheets").click({ timeout: 60_000 });
}

async function openOwn(page, text, language) {
  await saveAndOpen(page, text, language);
  await expect(papers(page)).toHaveCount(4);
}

async function expectPrintedPages(page, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

test("each version differs, and has a key on a page of its own", async ({ page }) => {
  await openAnimals(page);
  await choose(page, "Versions", 3);
  await expect(papers(page)).toHaveCount(6);
  await expectPrintedPages(page, 6);

  const clues = new Map(builtIn("animals"));
  const seen = new Set();
  const numbered = new Set();
  for (const version of [0, 1, 2]) {
    const shown = await puzzles(page, version);
    const words = (await answers(page, version + 3)).map((all) => all.split(" / ")[0]);
    seen.add(shown.join());
    for (const [place, word] of words.entries()) numbered.add(`${place} ${word}`);
    expect(await puzzles(page, version + 3)).toEqual(shown);
    expect(await answers(page, version)).toEqual(Array(12).fill(""));
    await expect(rows(page, version).locator("small")).toHaveText(words.map((word) => clues.get(word)));
    await expect(papers(page).nth(version).locator("fieldset bdi")).toHaveText(words.toSorted());
    await expect(papers(page).nth(version + 3)).toContainText(`Answer key: AnimalsVersion ${version + 1}`);
  }
  expect(seen.size).toBe(3);
  expect(numbered.size).toBe(3 * 12);
});

test("twenty words with clues and a word bank fit one page", async ({ page }) => {
  await openAnimals(page);
  await choose(page, "Words", 20);
  await expect(rows(page, 0)).toHaveCount(20);
  await expectPrintedPages(page, 4);
});

test("a longer sheet has a heading and a word bank on each page, and its numbers run on", async ({ page }) => {
  await openAnimals(page);
  await choose(page, "Versions", 1);
  await choose(page, "Words", 39);
  await expect(papers(page).getByRole("heading")).toHaveText(["Animals", "Animals", /^Answer key/, /^Answer key/]);
  await expect(rows(page, 1).locator("b")).toHaveText(Array.from({ length: 19 }, (_, row) => String(21 + row)));
  const words = (await answers(page, 3)).map((all) => all.split(" / ")[0]);
  await expect(papers(page).nth(1).locator("fieldset bdi")).toHaveText(words.toSorted());
  await expectPrintedPages(page, 4);
});

test("long clues take more pages, and none runs over", async ({ page }) => {
  const clue = (n) =>
    n % 3 ? "a short clue" : "a longer definition, as copied from a textbook's glossary, ".repeat(2);
  const stems = ["condens", "electromagnetis", "pollin", "germin", "evapor", "photosynthesis"];
  const word = (n) => `${stems[n % 6]}${"aeiouy"[Math.floor(n / 6)]}tion`;
  await saveAndOpen(page, Array.from({ length: 34 }, (_, n) => `${word(n)}\t${clue(n)}`).join("\n"));
  await choose(page, "Words", 34);
  await expect(papers(page).getByRole("listitem")).toHaveCount(4 * 34);
  expect(await papers(page).count()).toBeGreaterThan(4);
  await expectPrintedPages(page, await papers(page).count());
});

test("a reload, or the address on another computer, gives the same sheets and keys", async ({ page, visit }) => {
  await openAnimals(page);
  await page.getByRole("radio", { name: "Missing letters" }).check();
  await field(page, "Title").fill("50% of a/b & c#");
  await choose(page, "Words", 7);
  await page.getByRole("switch", { name: "Word bank" }).press("Space");
  await button(page, "Shuffle").click();
  await choose(page, "Versions", 3);
  await expect(papers(page)).toHaveCount(6);
  const [address, printed] = [page.url(), await papers(page).allTextContents()];
  await page.reload();
  await expect(papers(page)).toHaveText(printed);
  await expect(papers(await visit(address))).toHaveText(printed);

  await button(page, "Shuffle").click();
  await expect(papers(page).first()).not.toHaveText(printed[0]);
  await page.goto(address);
  await expect(papers(page)).toHaveText(printed);
});

test("choices that a damaged address gets wrong have their usual values", async ({ page }) => {
  await page.goto(`${pageUrl}#/print/animals/seed=x&kind=maze&words=900&versions=-1&bank=false&title=%`);
  await expect(papers(page)).toHaveCount(4);
  await expect(rows(page, 0)).toHaveCount(12);
  await expect(page).toHaveURL(/\/seed=\d+&kind=scrambles&words=0&versions=2&clues=true&bank=false&title=%25$/);
});

test("a dictation has numbered lines for the pupil, and the words and sentences for the teacher", async ({ page }) => {
  await openOwn(page, "Word\tClue\tSentence\nknight\tin armour\tThe knight rode off.\nnight\tnot day\t");
  await page.getByRole("radio", { name: "Dictation" }).check();
  await expect(papers(page).getByRole("heading")).toHaveText(["Week 4", "To read out: Week 4"]);
  await expect(rows(page, 0)).toHaveText(["1", "2"]);
  await expect(papers(page).first()).not.toContainText("night");
  const toRead = (await rows(page, 1).allTextContents()).map((row) => row.slice(1));
  expect(toRead.toSorted()).toEqual(["knightThe knight rode off.", "nightnot day"]);
  await expectPrintedPages(page, 2);
});

test("a clue that is an emoji is drawn large, and stays off the key", async ({ page }) => {
  await openOwn(page, "cat\t🐈\ndog\t🐕 barks");
  const height = async (text) => (await papers(page).first().getByText(text).boundingBox()).height;
  expect(await height("🐈")).toBeGreaterThan(3 * (await height("🐕 barks")));
  await expect(papers(page).nth(2)).not.toContainText("🐈");
});

test("missing letters, with no clues and no word bank, shows no answer", async ({ page }) => {
  await openAnimals(page);
  await page.getByRole("radio", { name: "Scramble" }).press("ArrowRight");
  await page.getByRole("switch", { name: "Show clues" }).press("Space");
  await page.getByRole("switch", { name: "Word bank" }).press("Space");
  await expect(papers(page).first()).toContainText("Fill in the empty tiles");
  await expect(papers(page).locator("small bdi, fieldset")).toHaveCount(0);
  const key = await answers(page, 2);
  for (const [place, puzzle] of (await puzzles(page, 0)).entries()) {
    expect(puzzle).toContain("_");
    expect(key[place].replaceAll(" ", "")).toMatch(new RegExp(`^${puzzle.replaceAll("_", ".")}`));
  }
  await expectPrintedPages(page, 4);
});

test("the key gives every answer, and users' text stays text", async ({ page }) => {
  await openOwn(page, "listen: hear\nsilent: <b>quiet</b>");
  await field(page, "Title").fill("<i>Week</i>");
  await expect(papers(page).first().getByRole("heading")).toHaveText("<i>Week</i>");
  await expect(papers(page).first()).toContainText("<b>quiet</b>");
  expect((await answers(page, 2)).toSorted()).toEqual(["listen / silent", "silent / listen"]);
});

test("a list of one word makes a sheet", async ({ page }) => {
  await openOwn(page, "ox");
  expect(await puzzles(page, 0)).toEqual(["xo"]);
  await expectPrintedPages(page, 4);
});

test("Hebrew runs from right to left, and a number in it does not", async ({ page }) => {
  await openOwn(page, "שלום\tברכה\nכיתה 12\tחדר בבית הספר\nמחברת\tכותבים בה", "he");
  await page.getByRole("radio", { name: "Missing letters" }).check();
  await expect(papers(page).first()).toContainText("Fill in the empty tiles");
  await expect(papers(page).first().getByRole("list")).toHaveAttribute("lang", "he");
  const tiles = rows(page, 0).filter({ hasText: "חדר" }).locator(".tile");
  const left = async (tile) => (await tile.boundingBox()).x;
  expect(await left(tiles.nth(0))).toBeGreaterThan(await left(tiles.nth(1)));
  expect(await left(tiles.getByText("1"))).toBeLessThan(await left(tiles.getByText("2")));
  await expectPrintedPages(page, 4);
});

test("long words and phrases stay on the paper, and wide letters on their tiles", async ({ page }) => {
  const entries = [
    "pneumonoultramicroscopicsilicovolcanoconiosis",
    "A bird in the hand is worth two in the bush!",
    "ox",
    "கௌரவம்",
  ];
  await openOwn(page, entries.map((entry) => `${entry}\t${"a long clue ".repeat(12)}`).join("\n"));
  for (const kind of ["Scramble", "Missing letters"]) {
    await page.getByRole("radio", { name: kind }).check();
    await expect(papers(page).first()).toContainText(kind === "Scramble" ? "in order" : "Fill in");
    const spills = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(await papers(page).locator("ol, .tile").evaluateAll(spills)).toBe(0);
    await expectPrintedPages(page, 4);
  }
});

test("a list of 100,000 words gives the chosen number a sheet", async ({ page }) => {
  const word = (n) => [...(n * 7919 + 1e6).toString(26)].map((digit) => Number.parseInt(digit, 26) + 97);
  await openOwn(page, Array.from({ length: 100_000 }, (_, n) => String.fromCharCode(...word(n))).join("\n"));
  await expect(rows(page, 0)).toHaveCount(12);
  await choose(page, "Words", 40);
  await expect(papers(page).getByRole("listitem")).toHaveCount(4 * 40);
});

test("on a small dark screen the paper is white and whole, and only it prints", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await openAnimals(page);
  await expect(papers(page).first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(papers(page).first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect.poll(async () => (await papers(page).first().boundingBox()).width).toBeLessThan(320);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectPrintedPages(page, 4);

  await page.evaluate(() => addEventListener("beforeprint", () => document.body.setAttribute("data-printed", "")));
  await button(page, "Print").press("Enter");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(papers(page).first()).toBeVisible();
});
