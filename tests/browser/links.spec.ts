// Links and QR codes.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  answer,
  board,
  builtIn,
  button,
  downloadFrom,
  expect,
  expectBoard,
  field,
  giveName,
  guessesLeft,
  link,
  listsOffered,
  message,
  openPicker,
  saveList,
  test,
  unfoldSettings,
  week,
  wordsByClue,
} from "./support.ts";

async function linkFor(page, title, entries) {
  await saveList(page, title, entries);
  await link(page, "Share").click();
  return field(page, "Link").inputValue();
}

test("twenty words with clues scan from a projector, and everyone gets the same puzzles", async ({ host, visit }) => {
  const entries = builtIn("food").slice(0, 20);
  const teacher = await visit(host.url, { viewport: { width: 1280, height: 720 }, colorScheme: "dark" });
  await linkFor(teacher, "Food, week 2", entries);
  await button(teacher, "Show to the room").click();
  const { data, width, height } = PNG.sync.read(await teacher.screenshot());
  const scanned = jsQR(new Uint8ClampedArray(data), width, height).data;
  expect(scanned).toBe(await field(teacher, "Link").inputValue());

  const seen = [];
  for (const pupil of [await visit(scanned), await visit(scanned)]) {
    await giveName(pupil);
    await link(pupil, "Scramble").click();
    const first = await board(pupil);
    await answer(pupil, (await wordsByClue(pupil, entries))[0]);
    await expect(message(pupil)).toContainText("Yes!");
    await button(pupil, "Next").click();
    await expect(button(pupil, "Check")).toBeVisible();
    seen.push([first, await board(pupil)]);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(host.requests.filter((path) => !/^\/school\/games(\/[\w.-]{0,24})?$/.test(path))).toEqual([]);
});

test("a linked list stays on Home, once, beside the pupil's own of the same name", async ({ host, visit }) => {
  const url = await linkFor(await visit(host.url), "Week 4", week);
  expect(url).not.toMatch(/otter|heron/);
  const pupil = await visit(host.url);
  await saveList(pupil, "Week 4", [["mine", "my own"]]);
  for (let time = 0; time < 2; time++) {
    await pupil.goto(url);
    await expect(pupil).toHaveURL(`${host.url}#/`);
  }
  await pupil.reload();
  await expect(link(pupil, "(My lists|New list|Share|Edit|Teams)")).toHaveCount(0);
  await link(pupil, "More lists and games").click();
  await link(pupil, "My lists").click();
  await expect(pupil.getByRole("listitem")).toHaveText([/5 words.*came by link/, /1 word/]);
});

test("a corrected link, with a full stop after it, takes the first one's place and keeps the game", async ({
  host,
  visit,
}) => {
  const teacher = await visit(host.url);
  const older = await linkFor(teacher, "Week 4", week);
  const pupil = await giveName(await visit(older), "Ana");
  await link(pupil, "Hangman").click();
  await button(pupil, "Hint").click();
  await guessesLeft(pupil, 6);

  await link(teacher, "Home").click();
  await link(teacher, "Edit").click();
  await field(teacher, "Add words").fill("newt");
  await button(teacher, "Save list").click();
  await link(teacher, "Share").click();
  const newer = await field(teacher, "Link").inputValue();
  await pupil.goto(`${newer}.`);
  await expect(pupil.getByText("“Week 4” is updated. Your progress is kept.")).toBeVisible();
  await button(pupil, "Ana").click();
  await expect(pupil.getByText("Choose a list")).toHaveCount(0);
  await link(pupil, "Hangman").click();
  await guessesLeft(pupil, 6);
  await pupil.goto(`${older}/?utm_source=mail`);
  await expect(pupil.getByText("You already have a newer “Week 4”")).toBeVisible();

  await unfoldSettings(teacher);
  await teacher.getByLabel("Allow hints").uncheck();
  await expect(field(teacher, "Link")).not.toHaveValue(newer);
  await pupil.goto(await field(teacher, "Link").inputValue());
  await button(pupil, "Ana").click();
  await openPicker(pupil);
  await expect(listsOffered(pupil)).toHaveText([/Week 4.*no hints/, /Week 4.*with hints/]);
  await expect(listsOffered(pupil).first()).toHaveAttribute("aria-current", "true");
});

test("a test cannot be played in teams, and its teacher comes back from it to her own list", async ({
  host,
  visit,
}) => {
  const teacher = await visit(host.url);
  const practice = await linkFor(teacher, "Week 4", week);
  await teacher.getByRole("radio", { name: "Test" }).check();
  await expect(field(teacher, "Link")).not.toHaveValue(practice);
  const url = await field(teacher, "Link").inputValue();

  const pupil = await giveName(await visit(url), "Ana");
  await link(pupil, "More lists and games").click();
  await expect(link(pupil, "My lists")).toBeVisible();
  await expect(link(pupil, "Teams")).toHaveCount(0);
  const game = await link(pupil, "Spell").getAttribute("href");
  for (const screen of ["teams", "room"]) {
    await pupil.goto(host.url + game.replace("spell", screen));
    await expect(pupil.getByRole("alert")).toContainText("hidden");
  }

  await teacher.goto(url);
  await link(teacher, "More lists and games").click();
  await expect(link(teacher, "Share")).toBeVisible();
});

test("a hidden list cannot be opened in the tools", async ({ host, visit }) => {
  const teacher = await visit(host.url);
  const open = await linkFor(teacher, "Test", week);
  await unfoldSettings(teacher);
  await teacher.getByLabel("Pupils may see the list").uncheck();
  await expect(field(teacher, "Link")).not.toHaveValue(open);
  const pupil = await giveName(await visit(await field(teacher, "Link").inputValue()));
  await link(pupil, "More lists and games").click();
  const game = await link(pupil, "Hangman").getAttribute("href");
  await expect(link(pupil, "(Share|Edit|Worksheets)")).toHaveCount(0);
  await pupil.goto(host.url + game.replace("hangman", "edit"));
  await expect(pupil.getByRole("alert")).toContainText("hidden");
  await pupil.goto(`${host.url}#/lists`);
  expect((await downloadFrom(pupil, "Download backup", "backup.json")).text).not.toContain("otter");
});

test("a link that is cut short, changed, newer or a bomb says so and stores nothing", async ({ host, visit }) => {
  const url = await linkFor(await visit(host.url), "Week 4", week);
  const packed = (content) => `${host.url}#/open/1.${deflateSync(content).toString("base64url")}z`;
  const noLetters = { games: ["hangman"], rules: {}, lists: [{ title: "", language: "en", entries: [["42", ""]] }] };
  const pupil = await visit(host.url);
  for (const [address, reason] of [
    [url.slice(0, -1), "cut short"],
    [`${url.slice(0, -40)}z`, "cut short"],
    [`${host.url}#/open`, "cut short"],
    [url.replace(/.{4}(.{20})$/, "AAAA$1"), "damaged"],
    [packed(JSON.stringify(noLetters)), "damaged"],
    [url.replace("/open/2.", "/open/3."), "newer"],
    [packed(Buffer.alloc(300_000_000, " ")), "16 MB"],
  ]) {
    await pupil.goto(address);
    await expect(pupil.getByRole("alert")).toContainText(reason);
  }
  await link(pupil, "Home").click();
  await pupil.reload();
  await link(pupil, "My lists").click();
  await expect(pupil.getByText("You have no lists")).toBeVisible();
});

test("a built-in list fits a code, and a longer link says where it will not go", async ({ host, visit }) => {
  const teacher = await visit(host.url);
  await link(teacher, "Share").click();
  await expect(teacher.getByRole("img", { name: "QR code" })).toBeVisible();
  const tooMuch = teacher.getByText(/too much for|too long for/);
  await expect(tooMuch).toHaveCount(0);

  // Hashes hardly compress, so a few of them make a long link.
  const noise = (word) => createHash("shake256", { outputLength: 150 }).update(word).digest("hex");
  const all = builtIn("food").map(([word]) => [word, noise(word)]);
  for (const [entries, warnings] of [
    [all.slice(0, 6), [/QR code/]],
    [all.slice(0, 12), [/Google Classroom, which takes 2,024 characters/, /QR code/]],
    [all, [/too much for a link. Use the class page/]],
  ]) {
    await link(teacher, "Home").click();
    await saveList(teacher, `${entries.length} words`, entries);
    await link(teacher, "Share").click();
    await expect(tooMuch).toHaveText(warnings);
  }
});

test("a copy on disk links to where it came from, or explains why it cannot", async ({ page, host, visit }) => {
  await link(page, "Share").click();
  await expect(page.getByText("a link to it would not work anywhere else")).toBeVisible();

  const stick = await downloadFrom(await visit(`${host.url}#/about`), "Download Unsolved itself", "stick.html");
  const url = await linkFor(await visit(stick.url, { offline: true }), "Week 4", week);
  await expect(link(await giveName(await visit(url)), "Hangman")).toContainText("Week 4");
});

test("a secret phrase goes to a friend, who can send one back", async ({ host, visit }) => {
  const sender = await visit(`${host.url}#/secret`);
  await field(sender, "Secret phrase").fill("hi Bo");
  await sender.getByLabel("Language").selectOption("sv");
  await button(sender, "Send…").click();
  const friend = await visit(await field(sender, "Link").inputValue());
  await expectBoard(friend, "-- --");
  await friend.keyboard.type("hibo");
  await button(friend, "Send one back").click();
  await expect(field(friend, "Secret phrase")).toBeEmpty();
  await expect(friend.getByLabel("Language")).toHaveValue("sv");
});
