// Review and progress, as the days go by.
import { answer, button, expect, field, link, pageUrl, saveList, test } from "./support.ts";

const entries = [
  ["otter", "swims on its back"],
  ["yak", "long hair"],
  ["heron", "stands in rivers"],
];

/** The clocks go forward on Sunday 29 March. */
test.use({ timezoneId: "Europe/Berlin" });

async function comeBack(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await page.reload();
  // The meter and Review are drawn together, so by now Review is there or will not come.
  await expect(link(page, "Known")).toBeVisible();
}

/** Answers by the clues until the summary, and returns the words in ABC order. `misspelt` is wrong the first time. */
async function spellAll(page, misspelt, afterEach) {
  const asked = new Set();
  const next = page.getByRole("button", { name: /^(Next|See results)/ });
  for (let isLast = false; !isLast; ) {
    await expect(button(page, "Check")).toBeVisible();
    const text = await page.locator("main").textContent();
    const [word] = entries.find(([, clue]) => text.includes(clue));
    if (word === misspelt && !asked.has(word)) {
      await answer(page, `${word}n`);
      await expect(field(page, "Answer")).toHaveValue("");
    }
    await answer(page, word);
    asked.add(word);
    isLast = (await next.textContent()).startsWith("See");
    await next.click();
    await afterEach?.();
  }
  await link(page, "Home").click();
  return [...asked].sort().join(" ");
}

test("Review asks for the right words on the right days, across the change to summer time", async ({ page }) => {
  test.slow();
  await page.clock.setFixedTime(new Date("2026-03-23T22:00+01:00"));
  await page.goto(pageUrl);
  await saveList(page, "Week 1", entries);
  await link(page, "Spell").click();
  await spellAll(page);
  await comeBack(page, "2026-03-23T23:59+01:00");
  await expect(link(page, "Review")).toBeHidden();

  // The heron is missed on the 26th, so it starts again, and is due on the day that has only 23 hours.
  const asked = {};
  for (let date = 24; date <= 45; date++) {
    const day = new Date(Date.UTC(2026, 2, date)).toISOString().slice(0, 10);
    await comeBack(page, `${day}T${date === 24 ? "08:00" : "00:10"}${date <= 29 ? "+01:00" : "+02:00"}`);
    if (!(await link(page, "Review").isVisible())) continue;
    await expect(link(page, "Review")).not.toContainText(/\d/);
    await link(page, "Review").click();
    asked[day] = await spellAll(page, date === 26 && "heron", date === 24 ? () => page.reload() : undefined);
    await expect(link(page, "Known")).toBeVisible();
    await expect(link(page, "Review")).toBeHidden();
  }
  expect(asked).toEqual({
    "2026-03-24": "heron otter yak",
    "2026-03-26": "heron otter yak",
    "2026-03-27": "heron",
    "2026-03-29": "heron",
    "2026-03-30": "otter yak",
    "2026-04-02": "heron",
    "2026-04-07": "otter yak",
    "2026-04-10": "heron",
  });

  await link(page, "Known: 3 of 3").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table", { name: "Progress" }).locator("tbody tr")).toHaveText([
    "otterKnown",
    "yakKnown",
    "heronKnownheronn",
  ]);
});
