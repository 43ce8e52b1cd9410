// Keeping lists: edit, duplicate, delete, export, back up, two tabs, and storage that fails.
import {
  answer,
  button,
  chooseList,
  downloadFrom,
  expect,
  expectPreview,
  field,
  giveName,
  link,
  message,
  pageUrl,
  pickFile,
  saveList,
  solve,
  test,
  unfoldSettings,
  week,
} from "./support.ts";

const titles = (page) => page.getByRole("listitem").getByRole("heading");

test("a list of one word feeds Hangman and Scramble, and is there tomorrow", async ({ page }) => {
  await saveList(page, "Tiny", [["ox", "pulls a cart"]]);
  await page.reload();
  await link(page, "Hangman").click();
  await solve(page, "ox");
  await button(page, "See results").click();
  await expect(page.getByText("Every word right!")).toBeVisible();
  await link(page, "Home").click();
  await link(page, "Scramble").click();
  await answer(page, "ox");
  await expect(message(page)).toContainText("Yes!");
});

test("a page that is put away lets go of the database, and can save again when it comes back", async ({ page }) => {
  await saveList(page, "Before", week);
  const upgrade = () =>
    new Promise((resume) => {
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      const request = indexedDB.open("unsolved", 2);
      request.onblocked = () => resume("blocked");
      request.onsuccess = () => resume(request.result.close() ?? "free");
    });
  expect(await page.evaluate(upgrade)).toBe("free");
  await saveList(page, "After", week);
  await page.reload();
  await link(page, "My lists").click();
  await expect(titles(page)).toHaveCount(2);
});

test("a list is edited, duplicated, deleted and brought back", async ({ page }) => {
  await saveList(page, "Week 4", week);
  await link(page, "Edit").click();
  await field(page, "Clue 1").fill("holds hands (asleep)");
  await button(page, "Remove yak").click();
  await field(page, "Add words").fill("newt: small");
  await button(page, "Save list").click();
  await link(page, "My lists").click();
  await button(page, "Duplicate").click();
  await expect(titles(page)).toHaveText(["Week 4 (copy)", "Week 4"]);
  await button(page, "Delete").last().click();
  await expect(titles(page)).toHaveText(["Week 4 (copy)"]);
  await button(page, "Undo").click();
  await expect(titles(page)).toHaveCount(2);
  await page.reload();
  await link(page, "Edit").last().click();
  await expectPreview(page, [["otter", "holds hands (asleep)"], week[1], week[2], week[4], ["newt", "small"]]);
});

test("on a phone the buttons of My lists stand in even pairs", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await saveList(page, "Week 4", week);
  await link(page, "My lists").click();
  for (const row of [0, 1].map((place) => page.locator(".buttons").nth(place).locator(".button"))) {
    await expect(row).toHaveCount(4);
    const boxes = await row.evaluateAll((all) => all.map(({ offsetTop, offsetWidth }) => ({ offsetTop, offsetWidth })));
    expect(["offsetTop", "offsetWidth"].map((side) => new Set(boxes.map((box) => box[side])).size)).toEqual([2, 1]);
  }
});

test("a direction control in a title reaches no message, tab or file name", async ({ page }) => {
  await link(page, "New list").click();
  await field(page, "Title").fill("Week\u202E 4");
  await field(page, "Words").fill("otter");
  await button(page, "Save list").click();
  await expect(page.getByText("“Week 4” is saved")).toBeVisible();
  await link(page, "Share").click();
  await unfoldSettings(page);
  await field(page, "Call Hangman").fill("Bal\u202Eloons");
  const file = await downloadFrom(page, "Download class page", "class.html");
  expect(file.name).toBe("Week 4.html");
  await page.goto(file.url);
  await giveName(page);
  await page.locator(".game-card.hangman").click();
  await expect(page).toHaveTitle("Balloons – Unsolved");
});

test("an exported CSV holds no live formula, and imports back unchanged", async ({ page }) => {
  const awkward = [
    ["=SUM(A1)", "=1+1"],
    ["aller (to go)", '@"quoted", and; more'],
    ["1. beau/belle", "-x"],
  ];
  await saveList(page, "Awkward", week.slice(0, 3));
  await link(page, "Edit").click();
  for (const [place, [word, clue]] of awkward.entries()) {
    await field(page, `Word ${place + 1}`).fill(word);
    await field(page, `Clue ${place + 1}`).fill(clue);
  }
  await button(page, "Save list").click();
  await link(page, "My lists").click();
  const csv = await downloadFrom(page, "Export CSV", "list.csv");
  expect(csv.name).toBe("Awkward.csv");
  expect(csv.text).toMatch(/^\uFEFF/);
  expect(csv.text).not.toMatch(/(^|,)"?[=@-]/m);
  await link(page, "New list").click();
  await pickFile(page, csv.path);
  await expectPreview(page, awkward);
});

test("a backup restores every list, once, and replaces none", async ({ page, visit }) => {
  await saveList(page, "First", week);
  await saveList(page, "Second", week.slice(1));
  await link(page, "My lists").click();
  const backup = await downloadFrom(page, "Download backup", "backup.json");
  const restore = async (into) => {
    await pickFile(into, backup.path);
    await button(into, "Add these lists").click();
  };

  const other = await visit(`${pageUrl}#/lists`);
  await restore(other);
  await expect(titles(other)).toHaveText(["Second", "First"]);

  await link(page, "Edit").first().click();
  await field(page, "Title").fill("Second, improved");
  await button(page, "Save list").click();
  await link(page, "My lists").click();
  await restore(page);
  await expect(titles(page)).toHaveText(["Second", "Second, improved", "First"]);
});

test("two tabs keep each other's lists, and both edits of the same one", async ({ page, context }) => {
  const tab = await context.newPage();
  await tab.goto(pageUrl);
  await saveList(page, "Mine", week);
  await saveList(tab, "Theirs", week);
  for (const each of [page, tab]) {
    await chooseList(each, "Mine");
    await link(each, "Edit").click();
    await expect(field(each, "Title")).toHaveValue("Mine");
  }
  await field(page, "Title").fill("Edit one");
  await field(tab, "Title").fill("Edit two");
  await button(page, "Save list").click();
  await expect(page.getByText("is saved")).toBeVisible();
  await button(tab, "Save list").click();
  await expect(tab.getByText("both versions are kept")).toBeVisible();
  await link(page, "My lists").click();
  await expect(titles(page)).toHaveText(["Edit two", "Edit one", "Theirs"]);
});

for (const [trouble, cause] of Object.entries({
  full() {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  blocked() {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  },
})) {
  test(`with storage ${trouble}, the page says so and the list can be played and backed up`, async ({ page }) => {
    await page.addInitScript(`(function ${cause})()`);
    await page.reload();
    await saveList(page, "Precious", week);
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    const backup = await downloadFrom(page, "Download backup", "backup.json");
    expect(JSON.parse(backup.text).lists).toMatchObject([{ title: "Precious", entries: week }]);
    await link(page, "Scramble").click();
    await expect(field(page, "Answer")).toBeVisible();
  });
}

test("saving asks for persistent storage", async ({ page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
    };
  });
  await saveList(page, "Week 4", week);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});
