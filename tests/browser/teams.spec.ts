// The whole room.
import {
  button,
  expect,
  expectBoard,
  field,
  guessesLeft,
  link,
  message,
  outOfView,
  puzzle,
  saveList,
  sizes,
  test,
} from "./support.ts";

const scores = (page) => page.getByRole("region", { name: "Teams" }).getByRole("listitem");
const turn = (page) => page.locator("[aria-current]");

/** From here on, time passes only when the test says so. */
async function stopTheClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

async function openTeams(page, entries) {
  await saveList(page, "Fruit", entries);
  await link(page, "Teams").click();
  await field(page, "Team 1").fill("Owls");
}

test("turns, scores, undo, a reload and the scoreboard, from the keyboard", async ({ page }) => {
  await openTeams(page, [["banana", "long and yellow"]]);
  await page.getByRole("radio", { name: "3" }).check();
  await field(page, "Team 3").fill("<b>Yaks</b>");
  await page.keyboard.press("Enter");
  await expectBoard(page, "------");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(page.getByRole("timer")).toHaveCount(0);

  await page.keyboard.type("az");
  await expect(scores(page)).toHaveText(["Owls 3", "Team 2 0", "<b>Yaks</b> 0"]);
  await expect(turn(page)).toContainText("Yaks");
  await page.reload();
  await guessesLeft(page, 6);
  await page.keyboard.press("Control+z");
  await guessesLeft(page, 7);
  await expect(turn(page)).toContainText("Team 2");
  await expect(message(page)).toContainText("That move is taken back.");
  expect(await page.locator("#app").innerHTML()).not.toContain("banana");

  await page.keyboard.type("nab");
  await expect(scores(page)).toHaveText(["Owls 3", "Team 2 2", "<b>Yaks</b> 4"]);
  await expect(button(page, "See results")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "<b>Yaks</b> wins!" })).toBeFocused();
  await expect(page.getByRole("listitem")).toHaveText(["1 <b>Yaks</b> 4", "2 Owls 3", "3 Team 2 2"]);
});

test("the timer passes the turn without showing the answer, and stays paused through a reload", async ({ page }) => {
  await stopTheClock(page);
  await openTeams(page, [["kiwi", "green inside"]]);
  await page.getByRole("radio", { name: "Scramble" }).check();
  await page.getByLabel("Seconds for a turn").selectOption("10");
  await button(page, "Start").click();
  await expect(button(page, "List")).toHaveCount(0);
  await expect(page.getByRole("timer")).toHaveText("10");
  await page.clock.runFor(9000);
  await expect(page.getByRole("timer")).toHaveText("1");
  await expect(turn(page)).toContainText("Owls");
  await page.clock.runFor(1000);
  await expect(message(page)).toContainText("Time is up! Team 2 to play. Find the word");

  await page.clock.runFor(3000);
  await button(page, "Pause").click();
  await page.clock.runFor(30_000);
  await page.reload();
  await expect(button(page, "Carry on")).toBeVisible();
  await page.clock.runFor(30_000);
  await expect(page.getByRole("timer")).toHaveText("7");
  await field(page, "Answer").fill("kiwi");
  await page.keyboard.press("Enter");
  await expect(scores(page)).toHaveText(["Owls 0", "Team 2 2"]);
});

test("a pass names the next team, and costs no guess", async ({ page }) => {
  await openTeams(page, [["kiwi", "green inside"]]);
  await button(page, "Start").click();
  await button(page, "Pass the turn").click();
  await expect(message(page)).toHaveText(/^\s*Team 2 to play\./);
  await guessesLeft(page, 7);
});

test("the clock waits for a called answer, which scores for the team that called it", async ({ page }) => {
  await stopTheClock(page);
  await openTeams(page, [["kiwi", "green inside"]]);
  await page.getByLabel("Seconds for a turn").selectOption("10");
  await button(page, "Start").click();
  await button(page, "Solve").click();
  await field(page, "The whole answer").fill("kiwi");
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText("10");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("Congratulations!! Points for Owls: +7");
});

test("the clock waits while a Scramble answer is typed or tapped, but not for ever", async ({ page }) => {
  await stopTheClock(page);
  await openTeams(page, [["kiwi", "green inside"]]);
  await page.getByRole("radio", { name: "Scramble" }).check();
  await page.getByLabel("Seconds for a turn").selectOption("10");
  await button(page, "Start").click();
  await field(page, "Answer").press("k");
  await page.clock.runFor(5000);
  await button(puzzle(page), "w").click();
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText("10");
  await page.clock.runFor(3000);
  await expect(page.getByRole("timer")).toHaveText("7");

  for (let letter = 0; letter < 5; letter++) {
    await field(page, "Answer").press("i");
    await page.clock.runFor(5000);
  }
  await expect(page.getByRole("timer")).toHaveText("2");
  await page.clock.runFor(2000);
  await expect(turn(page)).toContainText("Team 2");
  await page.clock.runFor(1000);
  await expect(page.getByRole("timer")).toHaveText("9");
});

test("a pass takes the half-typed answer with it", async ({ page }) => {
  await openTeams(page, [["kiwi", "green inside"]]);
  await button(page, "Start").click();
  await button(page, "Solve").click();
  await field(page, "The whole answer").fill("kiwi");
  await button(page, "Pass the turn").click();
  await expect(field(page, "The whole answer")).toHaveCount(0);
});

for (const game of ["Hangman", "Scramble"]) {
  test(`six long names are whole on every screen, and leave ${game} its room`, async ({ page }) => {
    await openTeams(page, [["kiwi", "green inside"]]);
    await page.getByRole("radio", { name: game }).check();
    await page.getByRole("radio", { name: "6" }).check();
    await page.getByLabel("Seconds for a turn").selectOption("60");
    for (let team = 1; team <= 6; team++)
      await field(page, `Team ${team}`).fill(`The Magnificent River Otters ${team}`);
    await button(page, "Start").click();
    await expect(scores(page)).toHaveCount(6);
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
    const clipped = (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth || getComputedStyle(box).overflow !== "visible").length;
    const expectWhole = async (controls) => {
      for (const [name, size] of Object.entries(sizes)) {
        await page.setViewportSize(size);
        await expect.poll(() => outOfView(controls), name).toEqual([]);
        expect(await page.locator("li:has(bdi), li bdi").evaluateAll(clipped), name).toBe(0);
      }
    };
    await expectWhole(scores(page).or(page.getByRole("button")));
    await button(page, "Finish").click();
    await expect(page.getByRole("listitem").last()).toContainText("The Magnificent River Otters 6");
    await expectWhole(page.getByRole("heading").first());
  });
}
