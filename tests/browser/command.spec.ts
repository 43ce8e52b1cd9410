// The pages that `unsolved-pages` makes, opened from a folder.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { command } from "../web/command-support.ts";
import {
  answer,
  asLines,
  button,
  expect,
  field,
  giveName,
  link,
  scrollsSideways,
  sizes,
  test,
  week,
  wordsByClue,
} from "./support.ts";

test("the index leads to a test, which plays offline and is handed in to the hosted page", async ({ host, visit }) => {
  const [lists, out] = ["lists", "pages"].map((name) => test.info().outputPath(name));
  mkdirSync(`${lists}/Year 4`, { recursive: true });
  writeFileSync(`${lists}/Year 4/Week #4 at 100%.txt`, asLines(week));
  writeFileSync(`${lists}/${"long".repeat(20)}.txt`, asLines(week));
  const options = ["--out", out, "--preset", "test", "--scorm", "--url", host.url];
  execFileSync(process.execPath, [command, "build", lists, ...options], { stdio: "ignore" });
  const index = pathToFileURL(`${out}/index.html`).href;

  const checked = await visit(index, { bypassCSP: true, viewport: sizes["a small phone"] });
  expect((await new AxeBuilder({ page: checked }).analyze()).violations).toEqual([]);
  expect(await scrollsSideways(checked)).toBe(false);

  const pupil = await visit(index, { offline: true });
  await link(pupil, "Week #4 at 100%").click();
  await giveName(pupil, "Ana");
  await link(pupil, "Spell").click();
  for (let round = 1; round <= week.length; round++) {
    await expect(pupil.getByText(`Word ${round} of`)).toBeVisible();
    await answer(pupil, round > 1 ? (await wordsByClue(pupil, week))[0] : "zebar");
  }
  await expect(pupil.locator(".figures div").first()).toHaveText("Right4");
  await button(pupil, "Hand in").click();
  await expect(field(pupil, "Result")).toHaveValue(new RegExp(`^${host.url}#/results/`));

  const teacher = await visit(await field(pupil, "Result").inputValue());
  await expect(teacher.getByRole("table", { name: "Class results" })).toContainText(/Ana.*zebar/);
});
