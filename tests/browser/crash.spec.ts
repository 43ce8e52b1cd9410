// An engine that aborts is replaced, and play goes on.
import { board, button, expect, expectBoard, field, guessesLeft, link, startSecret, test } from "./support.ts";

/** After `window.breakEngine()`, the running module traps whenever it calls out to JavaScript. */
function makeEnginesFallible() {
  const instantiate = WebAssembly.instantiate;
  window.engines = 0;
  WebAssembly.instantiate = (bytes, imports) => {
    // The second half of an engine calls out through the first.
    if (imports.primary) return instantiate(bytes, imports);
    let isBroken = false;
    window.engines++;
    window.breakEngine = () => {
      isBroken = true;
    };
    for (const calls of Object.values(imports)) {
      for (const [name, call] of Object.entries(calls)) {
        calls[name] = (...values) => {
          if (isBroken) throw new WebAssembly.RuntimeError("unreachable");
          return call(...values);
        };
      }
    }
    return instantiate(bytes, imports);
  };
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(makeEnginesFallible);
  await page.reload();
});

test("a crash in a move resumes the round in a new engine", async ({ page }) => {
  await startSecret(page, "otter");
  await page.keyboard.type("tz");
  // A move is saved after its paint.
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))));
  await page.evaluate(() => window.breakEngine());
  // The engine calls out only for a letter beyond ASCII.
  await page.keyboard.type("ö");
  await expect.poll(() => page.evaluate(() => window.engines)).toBe(2);
  await expectBoard(page, "-tt--");
  await guessesLeft(page, 6);
  await page.keyboard.type("oer");
  await expect(page.getByText("Congratulations!!")).toBeVisible();
});

test("so does a crash while the screen is being drawn", async ({ page }) => {
  await link(page, "Scramble").click();
  const tiles = await board(page);
  await page.evaluate(() => window.breakEngine());
  await field(page, "Answer").press("a");
  await expect.poll(() => page.evaluate(() => window.engines)).toBe(2);
  await expectBoard(page, tiles);
  await button(page, "Skip").click();
  await expect(page.getByText("Nope!")).toBeVisible();
});

test("a phrase that has lost its letters in storage is reported as gone", async ({ page }) => {
  await startSecret(page, "hello");
  await page.evaluate(() =>
    localStorage.setItem("unsolved:secret", localStorage["unsolved:secret"].replace("hello", "42")),
  );
  await page.reload();
  await expect(page.getByRole("heading", { name: "That list is not here" })).toBeVisible();
});
