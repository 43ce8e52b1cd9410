// Daily, on a fixed clock.
import { answer, button, expect, expectBoard, guessesLeft, key, link, pageUrl, solve, test } from "./support.ts";

test.use({ timezoneId: "America/New_York", permissions: ["clipboard-read", "clipboard-write"] });

const expectWord = (page, title, n) => expect(page.getByText(`${title} · Word ${n} of 5`)).toBeVisible();

test("a Daily begun before midnight outlasts reloads, counts for its day, and is played once", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-26T23:58:00-05:00");
  await link(page, "Daily").click();
  await expectWord(page, "Daily", 1);
  await key(page, "l").click();
  await key(page, "z").click();
  await page.reload();
  await expectBoard(page, "--ll");
  await guessesLeft(page, 6);
  await solve(page, "call");
  await button(page, "Next").click();

  await expectWord(page, "Daily", 2);
  await expect(page.getByRole("button", { name: /^(List|Finish)$/ })).toHaveCount(0);
  await answer(page, "quit");
  await page.clock.setFixedTime("2026-12-27T00:01:00-05:00");
  await link(page, "Daily").click();
  await expectWord(page, "Yesterday’s Daily", 2);
  await page.reload();
  await answer(page, "thing");
  await expect(button(page, "Next")).toBeVisible();
  await page.reload();

  await expectWord(page, "Daily", 3);
  await button(page, "Hint").click();
  await solve(page, "target");
  await button(page, "Next").click();
  await answer(page, "ostrich");
  await button(page, "Next").click();
  await solve(page, "different");
  await button(page, "See results").click();

  await expect(page.getByRole("heading", { name: "4 of 5 right" })).toBeVisible();
  await expect(page.getByRole("listitem")).toContainText(["call", "think", "target", "ostrich", "different"]);
  await button(page, "Copy result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("Unsolved · Daily · 2026-12-26\n✅❌💡✅✅ 4/5\n🔥 1 day in a row");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes("daily")))).toEqual([
    "unsolved:daily::",
  ]);
  await button(page, "Play today’s words").click();
  await expectWord(page, "Daily", 1);

  await page.clock.setFixedTime("2026-12-26T09:00:00-05:00");
  await page.reload();
  await expect(page.getByText("Five new words tomorrow.")).toBeVisible();
});

test("a second tab follows the first to the next word", async ({ page, context }) => {
  await context.clock.setFixedTime("2026-12-26T12:00:00-05:00");
  await link(page, "Daily").click();
  await key(page, "l").click();
  const other = await context.newPage();
  await other.goto(`${pageUrl}#/daily`);
  await expectBoard(other, "--ll");
  await solve(page, "call");
  await button(page, "Next").click();
  await expectWord(other, "Daily", 2);
});

test("a Daily whose marks are cleared in mid-play starts again, and gives no mark to the wrong word", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-12-26T12:00:00-05:00");
  await link(page, "Daily").click();
  await solve(page, "call");
  await button(page, "Next").click();
  await expectWord(page, "Daily", 2);
  await page.evaluate(() => localStorage.removeItem("unsolved:daily::"));
  await answer(page, "think");
  await button(page, "Next").click();
  await expectWord(page, "Daily", 1);
  await expectBoard(page, "----");
});
