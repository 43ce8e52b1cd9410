// Handing in a result.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { resultsIn } from "../../web/model/results/find.ts";
import { packed } from "../fuzz/arbitraries.ts";
import {
  answer,
  blockStorage,
  button,
  downloadFrom,
  expect,
  field,
  giveName,
  link,
  pageUrl,
  test,
  week,
  wordsByClue,
} from "./support.ts";

const lists = [{ title: "Week 4", language: "en", entries: week, key: "k", edition: 1 }];
const handout = `#/open/${packed(JSON.stringify({ lists, games: ["scramble"], rules: { style: "one-word" } }), 2)}`;

async function answerAndFinish(page, count) {
  for (let round = 0; round < count; round++) {
    await answer(page, (await wordsByClue(page, week))[0]);
    await button(page, "Next").click();
    await expect(button(page, "Check")).toBeVisible();
  }
  await button(page, "Finish").click();
}

const outline = async (text) =>
  (await resultsIn(text)).results.map(({ name, attempt, tries }) => [name, attempt, tries.length]);
const expectResults = (page, results) =>
  expect.poll(async () => outline(await field(page, "Result").inputValue())).toEqual(results);

test("as text, file and QR code, for one attempt or for everyone on the computer", async ({ page, host }) => {
  await page.goto(host.url + handout);
  await giveName(page);
  await link(page, "Scramble").click();
  await answerAndFinish(page, 2);
  await field(page, "Name").fill("<b>Ana");
  await button(page, "Hand in").click();
  await expectResults(page, [["<b>Ana", 1, 2]]);
  const text = await field(page, "Result").inputValue();
  expect(text.split("#/results/")[0]).toBe(host.url);
  expect((await downloadFrom(page, "Save as a file", "result.txt")).text).toBe(`${text}\n`);
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(text);

  await button(page, "Play again").click();
  await answerAndFinish(page, 1);
  await button(page, "Hand in").click();
  await expectResults(page, [["<b>Ana", 2, 1]]);
  await page.getByLabel("What to send").selectOption({ label: "Scramble, attempt 1: 2 of 5" });
  await expect(field(page, "Result")).toHaveValue(text);

  await page.goto(host.url + handout);
  await giveName(page, "Ben");
  await link(page, "Scramble").click();
  await answerAndFinish(page, 3);
  await expect(field(page, "Name")).toHaveValue("Ben");
  await link(page, "Home").click();
  await button(page, "Hand in").click();
  await page.getByLabel("What to send").selectOption({ label: "Everyone on this computer (3)" });
  await expectResults(page, [
    ["Ben", 1, 3],
    ["<b>Ana", 1, 2],
    ["<b>Ana", 2, 1],
  ]);
});

test("with storage blocked and no address", async ({ page }) => {
  await blockStorage(page);
  await page.goto("about:blank");
  await page.goto(pageUrl + handout);
  await giveName(page, "Ana");
  await link(page, "Scramble").click();
  await answerAndFinish(page, 1);
  await button(page, "Hand in").click();
  await expectResults(page, [["Ana", 1, 1]]);
  await expect(field(page, "Result")).toHaveValue(/^unsolvedResult2\./);
});

test("someone playing alone is not asked about a class", async ({ page }) => {
  await link(page, "Hangman").click();
  await button(page, "Finish").click();
  await expect(button(page, "Save as CSV")).toBeVisible();
  await expect(field(page, "Name").or(button(page, "Hand in"))).toHaveCount(0);
});
