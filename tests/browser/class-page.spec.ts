// The file that a teacher hands out.
import { readFileSync, writeFileSync } from "node:fs";
import {
  answer,
  asLines,
  board,
  builtIn,
  button,
  downloadFrom,
  expect,
  expectBoard,
  expectPreview,
  field,
  giveName,
  guessesLeft,
  link,
  listsOffered,
  lose,
  message,
  openPicker,
  pageUrl,
  pickFile,
  saveList,
  site,
  solve,
  test,
  unfoldSettings,
  week,
  wordsByClue,
} from "./support.ts";

async function classPage(page, choose) {
  await link(page, "Share").click();
  await choose?.();
  return downloadFrom(page, "Download class page", "renamed (1).html");
}

test("from paste to summary, on another computer that is offline", async ({ page, visit }) => {
  await link(page, "New list").click();
  await field(page, "Title").fill("Week 4");
  await field(page, "Words").focus();
  await page.keyboard.insertText(asLines(week));
  await expectPreview(page, week);
  await button(page, "Save list").click();
  const file = await classPage(page);
  expect(file.name).toBe("Week 4.html");
  expect(file.text).not.toMatch(/lémur|polar bear|ringed tail/);

  const pupil = await visit(file.url, { offline: true, permissions: ["clipboard-read", "clipboard-write"] });
  await giveName(pupil);
  await expect(link(pupil, "Hangman")).toContainText("Week 4");
  await expect(link(pupil, "(New list|Share|Edit|My lists|Secret)")).toHaveCount(0);
  await link(pupil, "Hangman").click();
  const played = [];
  for (let round = 0; round < 6; round++) {
    await guessesLeft(pupil, 7);
    const [word] = await wordsByClue(pupil, week);
    played.push(word);
    if (round === 1) await button(pupil, "Hint").click();
    await (round === 0 ? lose(pupil, word) : solve(pupil, word));
    await button(pupil, round < 5 ? "Next" : "See results").click();
  }
  expect(new Set(played).size).toBe(5);
  expect(played[4]).toBe(played[0]);

  await expect(pupil.locator(".figures div")).toHaveText(["Right4", "Missed1", "Hints1"]);
  await field(pupil, "Name").fill("=Ana");
  const csv = await downloadFrom(pupil, "Save as CSV", "results.csv");
  expect(csv.text.replaceAll('"', "")).toMatch(
    new RegExp(`Name,List,.*\r\n'=Ana,Week 4,Hangman,\\d{4}-\\d\\d-\\d\\d,5,4,1,1,,${played[0]}`),
  );
  await button(pupil, "Copy").click();
  expect(await pupil.evaluate(() => navigator.clipboard.readText())).toContain("Name: =Ana\nList: Week 4");
  await pupil.emulateMedia({ media: "print" });
  await expect(pupil.getByText("Right: 4")).toBeVisible();
  await expect(button(pupil, "Play again")).toBeHidden();
  await pupil.emulateMedia({ media: "screen" });

  await button(pupil, "Practise the missed words").click();
  expect(await wordsByClue(pupil, week)).toEqual([played[0]]);
  await solve(pupil, played[0]);
  await button(pupil, "See results").click();
  await expect(pupil.getByText("The report gives your first try. Right: 4. Missed: 1.")).toBeVisible();
});

test("it is the built page but for its title and data block, and gives its lists back", async ({ page, visit }) => {
  await saveList(page, "Week 4", week);
  const file = await classPage(page, async () => {
    await page.getByText("Include more lists").click();
    await page.getByRole("switch", { name: "Space" }).check();
  });
  expect(file.text).toContain("<title>Week 4</title>");
  const withoutData = (html) => html.replace(/<title>[^<]*/, "").replace(/id="page-data">[^<]*/, "");
  expect(withoutData(file.text) === withoutData(readFileSync(`${site}/index.html`, "utf8"))).toBe(true);
  const pupil = await giveName(await visit(file.url));
  await openPicker(pupil);
  await expect(listsOffered(pupil)).toHaveCount(2);

  const colleague = await visit(`${pageUrl}#/new`);
  await pickFile(colleague, file.path);
  await button(colleague, "Add these lists").click();
  await link(colleague.getByRole("listitem", { name: "Space" }), "Edit").click();
  await expectPreview(colleague, builtIn("space"));
});

test("the teacher's settings hold", async ({ page, visit }) => {
  await saveList(page, "Week 4", week);
  const file = await classPage(page, async () => {
    await unfoldSettings(page);
    await page.getByLabel("Wrong guesses allowed").selectOption("4");
    await page.getByLabel("Starting level").selectOption("1");
    for (const name of ["Show clues", "Allow hints", "Pupils may see the list"]) await page.getByLabel(name).uncheck();
    await field(page, "Call Hangman").fill("Balloon words");
  });
  const pupil = await giveName(await visit(file.url), "Ana");
  await link(pupil, "Balloon words").click();
  await guessesLeft(pupil, 4);
  await expect(pupil.locator(".clues p").or(button(pupil, "Hint"))).toHaveCount(0);
  await pupil.goBack();
  await link(pupil, "Scramble").click();
  await expect(button(pupil, "Missing letter")).toHaveCount(1);
  await expect(button(pupil, "List").or(pupil.getByLabel("One word"))).toHaveCount(0);
  await answer(pupil, "?");
  await expect(message(pupil)).toContainText("The list is hidden");
});

test("each visit asks who is playing, and a reload simply resumes", async ({ page, visit }) => {
  const file = await classPage(page);
  const pupil = await giveName(await visit(file.url), "Ana");
  await link(pupil, "Hangman").click();
  const fresh = await board(pupil);
  await button(pupil, "Hint").click();
  await guessesLeft(pupil, 6);
  const begun = await board(pupil);
  await pupil.reload();
  await expectBoard(pupil, begun);

  const later = await pupil.context().newPage();
  await later.goto(file.url);
  await button(later, "Ana").click();
  await link(later, "Hangman").click();
  await expectBoard(later, begun);

  const next = await pupil.context().newPage();
  await next.goto(pupil.url());
  await giveName(next, "Ben");
  await link(next, "Hangman").click();
  await expectBoard(next, fresh);
});

test("markup in a word, a clue or a title stays text", async ({ page, visit }) => {
  const entries = [["<b>hi</b>", "</script><img src=x> =1+1"]];
  await saveList(page, "</script><i>T", entries);
  const pupil = await giveName(await visit((await classPage(page)).url));
  await expect(link(pupil, "Hangman")).toContainText("</script><i>T");
  await link(pupil, "Hangman").click();
  expect(await wordsByClue(pupil, entries)).toEqual(["<b>hi</b>"]);
  await expectBoard(pupil, "<->--</->");
  await expect(pupil.locator("b, i, img")).toHaveCount(0);
});

test("a damaged class page says so, opened or dropped", async ({ page, visit }) => {
  const file = await classPage(page);
  writeFileSync(file.path, file.text.replace(/("handout":"2\..{30}).{8}/, "$1"));
  await expect((await visit(file.url)).getByRole("alert")).toContainText("damaged");
  await page.goto(`${pageUrl}#/new`);
  await pickFile(page, file.path);
  await expect(page.getByRole("alert").first()).toContainText("damaged");
});

test("a class page that is cut short, or whose code has changed, says that it is damaged", async ({
  page,
  browser,
}) => {
  const { text, path, url } = await classPage(page);
  const changed = (part) => text.replace(new RegExp(`(data-part="${part}[^"]*">[^<]{200}).{4}`), "$1AAAA");
  // Not `visit`, since the browser logs errors here.
  const pupil = await browser.newPage();
  for (const [html, says] of [
    [text.slice(0, text.indexOf('data-part="loader"') + 500), "may be damaged"],
    [text.slice(0, text.indexOf('data-part="main.js"') + 500), "is damaged"],
    [text.slice(0, text.length * 0.6), "is damaged"],
    [text.slice(0, text.length * 0.95), "is damaged"],
    [changed("loader"), "may be damaged"],
    [changed("main.js"), "is damaged"],
    [changed("engine-first"), "is damaged"],
    [changed('[^"]*Arrival'), "is damaged"],
  ]) {
    writeFileSync(path, html);
    await pupil.goto(url);
    await expect(pupil.locator("main")).toContainText(says);
  }
  await pupil.close();
});

test("a corrected class page takes over from the first", async ({ page, visit }) => {
  await saveList(page, "Week 4", week);
  const older = await classPage(page);
  const pupil = await giveName(await visit(older.url), "Ana");
  await link(pupil, "Hangman").click();
  await button(pupil, "Hint").click();
  await guessesLeft(pupil, 6);

  await link(page, "Home").click();
  await link(page, "Edit").click();
  await field(page, "Title").fill("Week four");
  await button(page, "Save list").click();
  await link(page, "Share").click();
  await pupil.goto((await downloadFrom(page, "Download class page", "corrected.html")).url);
  await expect(pupil.getByText("“Week four” is updated")).toBeVisible();
  await button(pupil, "Ana").click();
  await link(pupil, "Hangman").click();
  await guessesLeft(pupil, 6);
  await pupil.goto(older.url);
  await expect(pupil.getByText("You already have a newer “Week four”")).toBeVisible();
});

test("without scripts it says that iPads need the link", async ({ page, visit }) => {
  const pupil = await visit((await classPage(page)).url, { javaScriptEnabled: false });
  await expect(pupil.locator("main")).toContainText(/iPads.*ask for the link/);
});
