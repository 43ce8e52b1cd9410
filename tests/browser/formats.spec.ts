// What version 1 stored and sent. Every later release must open these files as they are: add to them, never change them.
import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectBoard,
  expectPreview,
  field,
  fixture,
  giveName,
  guessesLeft,
  link,
  pageUrl,
  pickFile,
  solve,
  test,
} from "./support.ts";

const stored = (name) => readFileSync(fixture(`formats/1/${name}`), "utf8").trim();

const entries = [
  ["araña", "spider"],
  ["oso polar", "polar bear"],
  ["ratón", "mouse"],
  ["pez", "fish"],
  ["búho", "owl"],
];

test("a link keeps its words, its settings and its puzzles", async ({ page }) => {
  await page.goto(pageUrl + stored("link.txt"));
  await giveName(page);
  await link(page, "Globos").click();
  await expectBoard(page, "--- -----");
  await guessesLeft(page, 5);
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.goBack();
  await link(page, "Scramble").click();
  await expectBoard(page, "ooo?alpr");
  await page.goBack();
  await link(page, "More lists and games").click();
  await link(page, "Edit").click();
  await expectPreview(page, entries);
});

test("a phrase link", async ({ page }) => {
  await page.goto(pageUrl + stored("phrase-link.txt"));
  await solve(page, "wifi on");
  await expectBoard(page, "wi-fi on");
});

// The class page is stored without its scripts and styles, which nothing reads back.
for (const [name, lists] of [
  ["class-page.html", 1],
  ["backup.json", 2],
]) {
  test(`${name} gives its lists back`, async ({ page }) => {
    await link(page, "My lists").click();
    await pickFile(page, fixture(`formats/1/${name}`));
    await button(page, "Add these lists").click();
    await expect(page.getByRole("listitem")).toHaveText(Array(lists).fill(/Semana 4.*Spanish/));
    await link(page, "Edit").click();
    await expectPreview(page, entries);
  });
}

async function storeAsVersion1(page) {
  await page.evaluate(
    async ([local, { lists }]) => {
      Object.assign(localStorage, local);
      const request = indexedDB.open("unsolved", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("lists");
      await new Promise((resume) => request.addEventListener("success", resume));
      const transaction = request.result.transaction("lists", "readwrite");
      for (const list of lists) transaction.objectStore("lists").put(list, list.id);
      await new Promise((resume) => transaction.addEventListener("complete", resume));
    },
    ["local-storage.json", "backup.json"].map((name) => JSON.parse(stored(name))),
  );
  await page.reload();
}

test("a stored game goes on even if its list is edited before it is next opened", async ({ page }) => {
  await storeAsVersion1(page);
  await page.goto(`${pageUrl}#/edit/uamn4oi-zbgh8j`);
  await field(page, "Add words").fill("gato");
  await button(page, "Save list").click();
  await link(page, "Hangman").click();
  await expectBoard(page, "---ó-");
  await page.goto(`${pageUrl}#/room/uamn4oi-zbgh8j`);
  await expect(page.getByRole("listitem")).toHaveText(["Owls 0", "Team 2 1"]);
});

test("a browser's stored lists, games and preferences", async ({ page }) => {
  await storeAsVersion1(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await giveName(page);
  await link(page, "Globos").click();
  await expectBoard(page, "--- -----");

  for (const [address, tiles] of [
    ["hangman/secret", "-i--i --"],
    ["hangman/uamn4oi-zbgh8j", "---ó-"],
    ["scramble/uamn4oi-zbgh8j", "eúhaoaañpbrz"],
    ["room/uamn4oi-zbgh8j", "---ó-"],
  ]) {
    await page.goto(`${pageUrl}#/${address}`);
    await expectBoard(page, tiles);
  }
  await expect(page.getByRole("listitem")).toHaveText(["Owls 0", "Team 2 1"]);
  await button(page, "Undo").click();
  await expectBoard(page, "-----");
});
