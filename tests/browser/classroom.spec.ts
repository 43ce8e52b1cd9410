// The whole loop: a teacher sets a test, pupils take it offline, and the results come back with no server.
import { fakeCamera } from "./camera.ts";
import { classroom, gridRows } from "./classroom.ts";
import {
  answer,
  button,
  downloadFrom,
  expect,
  expectPreview,
  field,
  giveName,
  link,
  pickFile,
  saveList,
  test,
  week,
  wordsByClue,
} from "./support.ts";

async function takeTest(page, name) {
  await giveName(page, name);
  await link(page, "Spell").click();
  for (let round = 1; round <= week.length; round++) {
    await expect(page.getByText(`Word ${round} of ${week.length}`)).toBeVisible();
    const [word] = await wordsByClue(page, week);
    await answer(page, classroom.slips[name][word] ?? word);
  }
  await button(page, "Hand in").click();
  await expect(field(page, "Result")).not.toBeEmpty();
}

test("three pupils hand in by text, by file and by camera, and the teacher sees the class", async ({
  page,
  context,
  visit,
}) => {
  await context.setOffline(true);
  await saveList(page, "Week 4", week);
  await link(page, "Share").click();
  await page.getByRole("radio", { name: /^Test/ }).check();
  const classPage = await downloadFrom(page, "Download class page", "test.html");

  const shared = await visit(classPage.url, { offline: true });
  await button(shared, "Start").click();
  await expect(shared.getByRole("alert")).toHaveText("This is a test, so it needs your name.");
  await takeTest(shared, "Ana");
  const text = await field(shared, "Result").inputValue();
  await shared.goto(classPage.url);
  await takeTest(shared, "Ben");
  const file = await downloadFrom(shared, "Save as a file", "ben.txt");
  const tablet = await visit(classPage.url, { offline: true });
  await takeTest(tablet, "Cy");

  await link(page, "Class results").click();
  const receipt = page.locator(".class-results").getByRole("status").first();
  await field(page, "Results").fill(`Good morning!\n${text}\nFrom Ana`);
  await button(page, "Add results").click();
  await expect(receipt).toHaveText("1 result added: Ana");
  await pickFile(page, file.path);
  await expect(receipt).toHaveText("1 result added: Ben");
  const camera = await fakeCamera(page);
  await button(page, "Scan QR codes").click();
  await camera.show(tablet.getByRole("img", { name: "QR code" }));
  await expect(page.getByText("1 result added: Cy").first()).toBeVisible();
  await button(page, "Close").click();

  await expect.poll(() => page.evaluate(gridRows)).toEqual(classroom.grid);
  await button(page, "Add class list").click();
  await field(page, "Class list").fill(classroom.register);
  await button(page, "Save class list").click();
  await expect(page.getByRole("region", { name: "Who has not handed in?" }).getByRole("listitem")).toHaveText(["Dev"]);
  await expect(page.locator("main")).toContainText(classroom.commonestSlip);

  await button(page, "Make a list of the hardest words").click();
  await link(page, "Home").click();
  await link(page, "My lists").click();
  await link(page.getByRole("listitem", { name: "Hardest words: Week 4" }), "Edit").click();
  await expectPreview(page, classroom.hardest);
});
