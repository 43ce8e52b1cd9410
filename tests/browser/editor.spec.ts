// Bringing a list: the preview, its controls, and files that cannot be read.
import { readFileSync } from "node:fs";
import {
  asLines,
  button,
  expect,
  expectPreview,
  field,
  fileOf,
  fixture,
  guessesLeft,
  link,
  pickFile,
  previewRows,
  test,
  week,
} from "./support.ts";

const expected = JSON.parse(readFileSync(fixture("lists/expected.json"), "utf8"));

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
    [fileOf("backup.json", '{"format":"unsolved-backup","version":2,"lists":[]}'), /newer/],
  ]) {
    await pickFile(page, file);
    await expect(page.getByRole("alert").first()).toContainText(reason);
    await expectPreview(page, [["owl", ""]]);
  }
});

test("each row that is left out has its reason", async ({ page }) => {
  await field(page, "Words").fill(`Week 4:\n1. owl\n2. 2024\n3. OWL\n4. ${"a".repeat(501)}\n5. yak`);
  await expect(page.getByRole("list", { name: "Left out" }).getByRole("listitem")).toHaveText([
    /Line 1.*a title/,
    /Line 3.*no letter/,
    /Line 4.*on the list already/,
    /Line 5.*500 characters/,
  ]);
  await button(page, "Save list").click();
  await expect(link(page, "Hangman")).toContainText("Week 4");
});

test("one control changes each ambiguous reading", async ({ page }) => {
  await field(page, "Words").fill("chien\tdog\nchat\tcat");
  await page.getByLabel("Word column").selectOption("1");
  await expectPreview(page, [
    ["dog", "chien"],
    ["cat", "chat"],
  ]);
  await page.getByLabel("The first row is a header").check();
  await expectPreview(page, [["cat", "chat"]]);

  await field(page, "Words").fill("");
  await field(page, "Words").fill("polar bear");
  await expectPreview(page, [
    ["polar", ""],
    ["bear", ""],
  ]);
  await page.getByLabel("Spaces separate words").uncheck();
  await expectPreview(page, [["polar bear", ""]]);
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

test("100,000 words import with progress, while the page goes on drawing", async ({ page }) => {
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
  await button(page, "Save list").click();
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  await expect(page.getByText("0 of 100,000 done")).toBeVisible();
});

test("typed words and a file's words are both kept, and discarding can be undone", async ({ page }) => {
  await pickFile(page, fileOf("more.txt", "yak\nnewt"));
  await field(page, "Words").fill("owl");
  const all = ["owl", "yak", "newt"].map((word) => [word, ""]);
  await expectPreview(page, all);
  await button(page, "Discard changes").click();
  await expectPreview(page, all.slice(1));
  await button(page, "Undo").click();
  await expectPreview(page, all);
});
