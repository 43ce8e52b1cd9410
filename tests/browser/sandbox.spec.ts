// The page in a frame that allows no forms, as in Kolibri.
import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "./server.ts";
import { test as base, button, expect, expectBoard, field, link, puzzle } from "./support.ts";

const test = base.extend({
  frame: async ({ page, host }, use) => {
    const school = await serve(test.info().outputPath());
    const frame = `<iframe src="${host.url}" sandbox="allow-scripts allow-same-origin" allow="fullscreen" width="100%" height="600"></iframe>`;
    mkdirSync(school.folder, { recursive: true });
    writeFileSync(`${school.folder}/index.html`, `<link rel="icon" href="data:,">${frame}`);
    await page.goto(school.url);
    school.close();
    await use(page.frameLocator("iframe"));
  },
});

const ways = {
  "a click": (frame, _field, buttonName) => button(frame, buttonName).click(),
  Enter: (frame, fieldName) => field(frame, fieldName).press("Enter"),
};

for (const [way, confirm] of Object.entries(ways)) {
  test(`Start, Solve, Check and Teams answer to ${way} without allow-forms`, async ({ frame }) => {
    const enter = async (fieldName, text, buttonName) => {
      await field(frame, fieldName).fill(text);
      await confirm(frame, fieldName, buttonName);
    };
    const goHome = () => frame.locator("body").evaluate(() => location.assign("#/"));

    await link(frame, "Secret phrase").click();
    await enter("Secret phrase", "otter", "Start");
    await button(frame, "Solve").click();
    await enter("The whole answer", "otter", "Try it");
    await expectBoard(frame, "otter");

    await goHome();
    await link(frame, "Quick mix").click();
    await field(frame, "Words").fill("otter heron yak newt mole");
    await button(frame, "Start").click();
    await enter("Answer", "?", "Check");
    await expect(frame.getByRole("dialog")).toContainText("heron");
    await button(frame, "Close").click();

    await goHome();
    await link(frame, "Teams").click();
    await enter("Team 1", "Owls", "Start");
    await expect(puzzle(frame)).toBeVisible();
  });
}
