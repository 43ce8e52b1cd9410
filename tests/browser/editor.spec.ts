// Bringing a list: mending it in the preview, its groups and language, drafts, and files that cannot be read.
import { readFileSync } from "node:fs";
import {
  asLines,
  button,
  chooseList,
  expect,
  expectPreview,
  field,
  fileOf,
  fixture,
  guessesLeft,
  key,
  link,
  listsOffered,
  openPicker,
  pageUrl,
  pickFile,
  previewRows,
  saveList,
  test,
  week,
} from "./support.ts";

const expected = JSON.parse(readFileSync(fixture("lists/expected.json"), "utf8"));

const bare = (...words) => words.map((word) => [word, ""]);
const leftOut = (page) => page.getByRole("list", { name: "Left out" }).getByRole("listitem");

test.beforeEach(({ page }) => link(page, "New list").click());

test("each example file gives its expected preview", async ({ page }) => {
  for (const [name, { entries }] of Object.entries(expected).filter(([, { entries }]) => entries)) {
    await pickFile(page, fixture(`lists/${name}`));
    await expect(page.getByText(name)).toBeVisible();
    await expectPreview(page, entries);
    await button(page, "Remove the file").click();
    await expectPreview(page, []);
  }
});

test("damaged text names the encoding, and the right one mends it", async ({ page }) => {
  await pickFile(page, fixture("lists/excel-windows-1252.csv"));
  await expect(page.getByRole("alert").first()).toContainText(/encoding.*CSV UTF-8.*paste/);
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await expectPreview(page, week);
});

test("a file that cannot be read says why, and the typed words stay", async ({ page }) => {
  await field(page, "Words").fill("owl");
  for (const [file, reason] of [
    [fileOf("words.pdf", "%PDF-1.7\n"), /PDF.*paste/],
    [fileOf("words.docx", "PK\x03\x04word/document.xml"), /Word.*paste/],
    [fileOf("big.txt", Buffer.alloc(16 * 1024 * 1024 + 1, "a")), /16 MB/],
    [fileOf("other.html", "<!doctype html><p>owl"), /not a class page/],
    [fileOf("backup.json", '{"format":"unsolved-backup","version":1,"lists":[{'), /damaged/],
    [fileOf("backup.json", '{"format":"unsolved-backup","version":3,"lists":[]}'), /newer/],
  ]) {
    await pickFile(page, file);
    await expect(page.getByRole("alert").first()).toContainText(reason);
    await expectPreview(page, [["owl", ""]]);
  }
});

test("each row that is left out has its reason", async ({ page }) => {
  await field(page, "Words").fill(`Week 4:\n1. owl\n2. 2024\n3. OWL\n4. ${"a".repeat(501)}\n5. yak`);
  await expect(leftOut(page)).toHaveText([
    /Line 1.*a title/,
    /Line 3.*no letter/,
    /Line 4.*on the list already/,
    /Line 5.*500 characters/,
  ]);
  await button(page, "Change OWL").click();
  await field(page, "Word").fill("owlet");
  await page.keyboard.press("Enter");
  await expectPreview(page, bare("owl", "owlet", "yak"));
  await button(page, "Save list").click();
  await expect(link(page, "Hangman")).toContainText("Week 4");
});

test("one control changes each ambiguous reading", async ({ page }) => {
  await field(page, "Words").fill("chien\tdog\nchat\tcat");
  await button(page, "Word ⇄ Clue").click();
  await expect(field(page, "Word 1")).toHaveValue("dog");
  await page.getByLabel("Column “chien”").selectOption("Word");
  await expect(field(page, "Word 1")).toHaveValue("chien");
  await button(page, "Word ⇄ Clue").click();
  await expectPreview(page, [
    ["dog", "chien"],
    ["cat", "chat"],
  ]);
  await page.getByLabel("Column “chien”").selectOption("Not used");
  await expectPreview(page, bare("dog", "cat"));
  await page.getByLabel("Column “chien”").selectOption("Sentence");
  await expect(field(page, "Sentence 2")).toHaveValue("chat");
  await page.getByLabel("Every cell is a word").check();
  await expectPreview(page, bare("chien", "dog", "chat", "cat"));

  await field(page, "Words").fill("");
  await field(page, "Words").fill("polar bear");
  await expectPreview(page, [
    ["polar", ""],
    ["bear", ""],
  ]);
  await page.getByLabel("Spaces separate words").uncheck();
  await expectPreview(page, [["polar bear", ""]]);
});

test("a game's styles do not reach the preview", async ({ page }) => {
  await link(page, "Home").click();
  await link(page, "Hangman").click();
  await expect(button(page, "Hint")).toBeVisible();
  await link(page, "Home").click();
  await link(page, "New list").click();
  await field(page, "Words").fill("otter - swims");
  await expect(page.locator(".preview-table tbody td").last()).toHaveCSS("display", "table-cell");
});

test("one press swaps the words and clues of every sheet", async ({ page }) => {
  await pickFile(page, fixture("files/units.xlsx"));
  await button(page, "Word ⇄ Clue").click();
  await expect(field(page, "Word 1")).toHaveValue("otter");
  await expect(field(page, "Word 6")).toHaveValue("mouse");
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("en");
});

test("a language teacher's entries make sensible puzzles", async ({ page }) => {
  await field(page, "Words").fill("aller (to go)\nun(e) ami(e)\nbeau/belle\nle chat");
  await expectPreview(page, [
    ["aller", "to go"],
    ["un ami", ""],
    ["beau", ""],
    ["belle", ""],
    ["le chat", ""],
  ]);
  await page.getByLabel("Leave out articles").check();
  await expect
    .poll(async () => (await previewRows(page)).map(([word]) => word).join())
    .toBe("aller,ami,beau,belle,chat");
});

test("a file dropped on Home opens in the editor", async ({ page }) => {
  await page.goBack();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Week 5.tsv"));
    return transfer;
  }, asLines(week));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectPreview(page, week);
  await button(page, "Save list").click();
  await expect(link(page, "Scramble")).toContainText("Week 5");
});

test("typed words outlive a reload, and an empty list is refused", async ({ page }) => {
  await button(page, "Save list").click();
  await expect(page.getByText("There is no word to save yet.")).toBeVisible();
  await field(page, "Words").fill("owl, yak");
  await page.reload();
  await expectPreview(page, [
    ["owl", ""],
    ["yak", ""],
  ]);
});

test("100,000 words import with progress, while the page goes on drawing, and outlive a reload", async ({ page }) => {
  const words = Array.from({ length: 100_000 }, (_, n) => `w${n.toString(26).replace(/\d/g, (d) => "qrstuvwxyz"[d])}`);
  await page.evaluate(() => {
    window.progressDrawn = new Set();
    const onFrame = () => {
      window.progressDrawn.add(document.querySelector("progress")?.value);
      requestAnimationFrame(onFrame);
    };
    onFrame();
  });
  await pickFile(page, fileOf("big.txt", words.join("\n")));
  await expect(page.getByText("100,000 words")).toBeVisible({ timeout: 90_000 });
  expect(await page.evaluate(() => window.progressDrawn.size)).toBeGreaterThan(3);
  await button(page, "Previous page").click();
  await expectPreview(
    page,
    words.slice(-100).map((word) => [word, ""]),
  );
  await field(page, "Clue 100000").fill("the last");
  await page.reload();
  await expect(page.getByText("100,000 words")).toBeVisible({ timeout: 90_000 });
  await button(page, "Previous page").click();
  await expect(field(page, "Clue 100000")).toHaveValue("the last");
  await button(page, "Save list").click();
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  await expect(page.getByText("Word 1 of 10")).toBeVisible();
});

test("typed words and a file's words are both kept, and discarding can be undone", async ({ page }) => {
  await pickFile(page, fileOf("more.txt", "yak\nnewt"));
  await field(page, "Words").fill("owl");
  const all = ["owl", "yak", "newt"].map((word) => [word, ""]);
  await expectPreview(page, all);
  await button(page, "Discard changes").click();
  await expectPreview(page, []);
  await button(page, "Undo").click();
  await expectPreview(page, all);
});

test("a messy email is mended in the preview alone", async ({ page }) => {
  const email = `From: Year 4 <year4@example.org>
Subject: Spellings for Friday

Hello all,

1. otter
2. herron
3. newt
4. page twelve

Good luck!`;
  await field(page, "Words").fill(email);
  await expectPreview(page, bare("otter", "herron", "newt", "page twelve"));

  // A word that is a repeat for one keystroke keeps its row.
  await field(page, "Word 2").fill("newt");
  await field(page, "Word 2").fill("heron");
  await page.keyboard.press("Tab");
  await page.keyboard.type("stands in rivers");
  await page.keyboard.press("Enter");
  await page.keyboard.type("small");
  await button(page, "Remove otter").click();
  await button(page, "Undo").click();
  await button(page, "Remove page twelve").click();
  await leftOut(page).filter({ hasText: "Good luck" }).getByRole("button", { name: "Keep" }).click();
  await field(page, "Word 4").fill("luck");
  await button(page, "Sentences").click();
  await field(page, "Sentence 1").fill("An otter swam by.");
  const mended = [
    ["otter", ""],
    ["heron", "stands in rivers"],
    ["newt", "small"],
    ["luck", ""],
  ];
  await expectPreview(page, mended);

  await field(page, "Words").fill(email.replace("3. newt", "3. yak"));
  mended[2] = ["yak", ""];
  await expectPreview(page, mended);
  await expect(page.getByText("no longer apply")).toContainText(/: newt\s*$/);

  await button(page, "Save list").click();
  await link(page, "Edit").click();
  await expect(field(page, "Sentence 1")).toHaveValue("An otter swam by.");
  await field(page, "Add words").fill("salle de bains");
  await expectPreview(page, [...mended, ["salle de bains", ""]]);
});

test("groups are picked, and saved as a list each", async ({ page }) => {
  await field(page, "Title").fill("Week 4");
  await field(page, "Words").fill("Red group: cat, dog, hen\nBlue group: owl, cat, yak\nGreen group: emu, elk, eel");
  await page.getByRole("checkbox", { name: "Green group" }).uncheck();
  await expectPreview(page, bare("cat", "dog", "hen", "owl", "yak"));
  await button(page, "Save a list for each group").click();
  await expect(link(page, "Hangman")).toContainText("Week 4 – Red group");
  await chooseList(page, "Week 4 – Blue group");
  await openPicker(page);
  await expect(listsOffered(page).filter({ hasText: "Week 4" })).toHaveCount(2);
  await button(page, "Close").click();
  await link(page, "Edit").click();
  await expectPreview(page, bare("owl", "cat", "yak"));
});

test("the language comes from a header or the script, and accents only offer one", async ({ page }) => {
  const language = page.getByLabel("Language", { exact: true });
  await field(page, "Words").fill("Deutsch\tEnglish\nHund\tdog\nKatze\tcat");
  await expect(language).toHaveValue("de");
  await field(page, "Words").fill("γάτα\nσκύλος\nάλογο");
  await expect(language).toHaveValue("el");
  await field(page, "Words").fill("élève\nfenêtre\ngarçon\nsœur\nécole");
  await expect(page.getByText("English does not use these letters")).toBeVisible();
  await button(page, "Use French").click();
  await expect(language).toHaveValue("fr");
  await expect(page.getByText("does not use these letters")).toBeHidden();
});

test("Welsh letters are offered in one press, and become keys", async ({ page }) => {
  await field(page, "Words").fill("llaeth");
  await page.getByLabel("Language", { exact: true }).selectOption("cy");
  await button(page, "Give each one tile").click();
  await expect(field(page, "Letters that share a tile")).toHaveValue("ch dd ff ng ll ph rh th");
  await field(page, "Letters that share a tile").fill("ll, th, llaeth");
  await expect(page.getByText("will not be used")).toHaveText(/4 letters.*: llaeth$/);
  await button(page, "Save list").click();
  await link(page, "Hangman").click();
  await expect(key(page, "ll")).toBeVisible();
});

test("each tab has its own draft, and that of a closed tab comes back", async ({ page, context }) => {
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto(`${pageUrl}#/new`);
    return tab;
  };
  await field(page, "Words").fill("owl");
  const second = await newTab();
  await expect(field(second, "Words")).toHaveValue("");
  await field(second, "Words").fill("yak");
  for (const tab of [page, second]) await tab.reload();
  await expectPreview(page, bare("owl"));
  await expectPreview(second, bare("yak"));

  await second.goto("about:blank");
  const third = await newTab();
  await expectPreview(third, bare("yak"));
  await button(third, "Discard changes").click();
  await button(third, "Continue here").click();
  await expectPreview(third, bare("owl"));
});

test("the drafts of release 1 open", async ({ page }) => {
  await page.goBack();
  await saveList(page, "Week 4", week);
  await page.evaluate(
    (edit) => {
      const store = (name, draft) => localStorage.setItem(`unsolved:draft:${name}`, JSON.stringify(draft));
      store(edit.split("/").at(-1), { title: "Week 5", language: "en", text: "emu", entries: [["owl", "hoots"]] });
      store("new", { text: "yak", entries: [] });
      sessionStorage.clear();
    },
    await link(page, "Edit").getAttribute("href"),
  );
  await link(page, "Edit").click();
  await expectPreview(page, [
    ["owl", "hoots"],
    ["emu", ""],
  ]);
  await page.goBack();
  await link(page, "New list").click();
  await expectPreview(page, bare("yak"));
});
