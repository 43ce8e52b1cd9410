// Class results: the ways in, the grid, and what a teacher does with it.
import { renderSVG } from "../../web/node_modules/uqr/dist/index.mjs";
import { fakeCamera } from "./camera.ts";
import { classOf, resultOf, textOf } from "./class-of.ts";
import {
  button,
  downloadFrom,
  expect,
  field,
  fileOf,
  link,
  pageUrl,
  pickFile,
  scrollsSideways,
  test,
} from "./support.ts";

const ana = textOf("a", "Ana", { friend: "freind", owl: "owl" });
const ben = textOf("b", "=Ben <b>", { owl: "owl", friend: "freind" });
const shown = resultOf("c", "Cy", { friend: "friend", owl: "" }).tries.map((tried) => ({ ...tried, prompt: "look" }));
const cy = textOf("c", "Cy", {}, { wordCount: 2, tries: shown });

const receipt = (page) => page.locator(".class-results").getByRole("status");
const table = (page) => page.getByRole("table", { name: "Class results" });
const rows = (page) =>
  table(page)
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" | ")));
const expectNames = (page, names) => expect(table(page).getByRole("rowheader")).toHaveText(names);

async function paste(page, text) {
  await page.goto(`${pageUrl}#/results`);
  await field(page, "Results").fill(text);
  await button(page, "Add results").click();
}

test("results come by paste, link, files and drop, and a damaged one is named", async ({ page }) => {
  await paste(page, `Here you are!\n${ana}\nand Ben's: ${ben.slice(0, -9)}\n${ana}`);
  await expect(receipt(page)).toHaveText("1 result added: Ana · 1 already here: Ana");
  await expect(page.getByRole("alert")).toHaveText("A result is damaged (=Ben <b>). Ask for it again.");

  await page.goto(`${pageUrl}#/results/${ben}`);
  await expect(receipt(page)).toHaveText("1 result added: =Ben <b>");
  await expect(page).toHaveURL(`${pageUrl}#/results`);

  await pickFile(page, [fileOf("cy.txt", Buffer.from(cy, "utf16le")), fileOf("menu.txt", "Soup")]);
  await expect(page.getByRole("alert")).toContainText("menu.txt: There is no result in this.");

  await link(page, "Home").click();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "Di.txt"));
      return dropped;
    },
    textOf("d", "Di", { owl: "owl" }, { wordCount: 2 }),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(receipt(page)).toHaveText("1 result added: Di");

  await link(page, "Home").click();
  await link(page, "New list").click();
  await field(page, "Words").waitFor();
  await pickFile(page, fileOf("Ana.txt", ana));
  await expect(receipt(page)).toHaveText("1 already here: Ana");

  await page.reload();
  await expect
    .poll(() => rows(page))
    .toEqual(["=Ben <b> | 1/2 | ✗ freind | ✓", "Ana | 1/2 | ✗ freind | ✓", "Cy | 1/2 | ✓† | ✗†", "Di | 1/2 | – | ✓"]);
  const lines = (await downloadFrom(page, "Export CSV", "class.csv")).text.trim().split("\r\n");
  expect(lines.slice(0, 2).concat(lines.slice(5))).toEqual([
    '"Pupil","Right","Words","Attempt","Date","friend","owl"',
    `"'=Ben <b>","1","2","1","2030-01-11","✗ freind","✓"`,
    '"Success rate","","","","","33%","75%"',
    '"Commonest misspellings","","","","","freind ×2",""',
    '"† Look: the word was shown first","","","","","",""',
  ]);
});

test("the teacher sees who is missing, merges, hides names, makes a list, deletes and undoes", async ({ page }) => {
  await paste(page, [ana, cy, textOf("e", "Annie", { friend: "friend", owl: "owl" }, { attempt: 2 })].join(" "));
  await button(page, "Add class list").click();
  await field(page, "Class list").fill("1. Ruiz, Ana\n2. Oh, Cy\n3. Fox, Di");
  await button(page, "Save class list").click();
  await expect(page.getByRole("region", { name: "Who has not handed in?" }).getByRole("listitem")).toHaveText([
    "Di Fox",
  ]);

  await button(page, "Annie").click();
  await page.getByLabel("Same pupil as").selectOption("Ana");
  await button(page, "Merge").click();
  await expectNames(page, ["Ana", "Cy"]);
  await page.getByRole("radio", { name: "Best" }).check();
  await expect.poll(async () => (await rows(page))[0]).toBe("AnaAttempt 2 | 2/2 | ✓ | ✓");
  await page.getByRole("radio", { name: "First" }).check();

  await page.getByRole("switch", { name: "Hide names" }).check();
  await expectNames(page, ["Pupil 1", "Pupil 2"]);
  await expect(page.locator("main")).not.toContainText(/Ana|Annie|Cy|Di Fox/);
  await page.getByRole("switch", { name: "Hide names" }).uncheck();

  await button(page, "Make a list of the hardest words").click();
  await expect(page.getByText("“Hardest words: Week 4” is in My lists (2 words)")).toBeVisible();

  await button(page, "Cy").click();
  await button(page, "Delete this pupil’s results").click();
  await expectNames(page, ["Ana"]);
  await button(page, "Undo").click();
  await expectNames(page, ["Ana", "Cy"]);
  await button(page, "Delete these results").click();
  await expect(table(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expectNames(page, ["Ana", "Cy"]);
});

test("the camera takes one code after another, and stops when it is closed", async ({ page, visit }) => {
  await page.goto(`${pageUrl}#/results`);
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  });
  await button(page, "Scan QR codes").click();
  await expect(page.getByRole("alert")).toContainText("The camera is not allowed.");
  await button(page, "Close").click();

  const camera = await fakeCamera(page);
  const pupil = await visit("about:blank");
  await button(page, "Scan QR codes").click();
  for (const [name, text] of Object.entries({ Ana: ana, "Pupil 1": classOf(1)[0] })) {
    await pupil.setContent(`<div style="width: 500px">${renderSVG(text, { border: 4 })}</div>`);
    await camera.show(pupil.locator("svg"));
    await expect(receipt(page)).toHaveText(`1 result added: ${name}`);
  }
  expect(await camera.isOn()).toBe(true);
  await button(page, "Close").click();
  await expect.poll(camera.isOn).toBe(false);
  await expectNames(page, ["Ana", "Pupil 1"]);
});

test("a word is not broken across lines at the head of its column", async ({ page }) => {
  await paste(page, textOf("a", "Ana", { heron: "heron", someone: "someone" }));
  for (const word of ["heron", "someone"]) {
    const heading = table(page).getByRole("columnheader").getByText(word);
    expect(await heading.evaluate((text) => text.getClientRects().length)).toBe(1);
  }
});

test("a large class gets all its rows, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await paste(page, classOf(70).join("\n"));
  await expect(table(page).locator("tbody tr")).toHaveCount(70);
  expect(await scrollsSideways(page)).toBe(false);
});
