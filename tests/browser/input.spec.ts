// Keyboards, IMEs and fingers.
import {
  button,
  expect,
  expectBoard,
  field,
  guessesLeft,
  key,
  link,
  message,
  pageUrl,
  startSecret,
  test,
} from "./support.ts";

const tried = (page) => page.locator(".tried bdi");

const press = (page, init) =>
  page.evaluate(
    (options) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...options }),
      ),
    init,
  );

async function compose(page, steps) {
  const devtools = await page.context().newCDPSession(page);
  for (const text of steps)
    await devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  return (text) => devtools.send("Input.insertText", { text });
}

test("shortcuts, Tab, F5, a digit and a held key lose no guess, and AltGr letters work", async ({ page }) => {
  await startSecret(page, "łąka", "pl");
  for (const init of [
    { key: "r", ctrlKey: true },
    { key: "c", metaKey: true },
    { key: "d", altKey: true },
    { key: "F5" },
  ]) {
    expect(await press(page, init), "the browser still gets it").toBe(true);
  }
  await page.keyboard.press("8");
  await page.keyboard.press("Tab");
  await press(page, { key: "x", repeat: true });
  await press(page, { key: "ł", ctrlKey: true, altKey: true });
  await press(page, { key: "ą", altKey: true });
  await expectBoard(page, "łą--");
  await guessesLeft(page, 7);
});

test("Android's unidentified key, and a dead key, are one guess each", async ({ page }) => {
  await startSecret(page, "café");
  await button(page, "Hint").focus();
  await press(page, { key: "Unidentified", keyCode: 229 });
  await page.keyboard.insertText("a");
  await press(page, { key: "Dead" });
  await (await compose(page, ["´"]))("é");
  await expectBoard(page, "-a-é");
  await expect(tried(page)).toHaveCount(2);
  await guessesLeft(page, 7);
});

test("composing ね is one guess, even after a click on a key", async ({ page }) => {
  await startSecret(page, "ねこだ", "ja");
  await key(page, "こ").click();
  await (await compose(page, ["n", "ね"]))("ね");
  await expectBoard(page, "ねこ-");
  await expect(tried(page)).toHaveText(["こ", "ね"]);
});

test("the Enter that ends a composition submits nothing", async ({ page }) => {
  await link(page, "Scramble").click();
  await field(page, "Answer").focus();
  const commit = await compose(page, ["ね"]);
  await page.keyboard.press("Enter");
  await commit("ね");
  expect(await press(page, { key: "Enter", keyCode: 229 }), "as Safari sends it").toBe(false);
  await expect(message(page)).toContainText("Find");
});

test("an IME types a secret phrase, into a field that no password manager wants", async ({ page }) => {
  await link(page, "Secret phrase").click();
  await expect(field(page, "Secret phrase")).toBeFocused();
  await (await compose(page, ["ね", "ねこ"]))("猫");
  await expect(field(page, "Secret phrase")).toHaveValue("猫");
  await expect(page.locator("input[type=text][autocomplete=off]:not([name])")).toHaveCount(1);
  await expect(page.locator("input[type=password]")).toHaveCount(0);
});

test("two quick taps are two guesses and no zoom, and a pinch still zooms", async ({ visit }) => {
  const page = await visit(pageUrl, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await startSecret(page, "abc");
  await expectBoard(page, "---");
  await expect(field(page, "Type a letter")).toHaveCount(0);
  const boxes = [await key(page, "a").boundingBox(), await key(page, "b").boundingBox()];
  await page.touchscreen.tap(boxes[0].x + boxes[0].width - 4, boxes[0].y + 9);
  await page.touchscreen.tap(boxes[1].x + 4, boxes[1].y + 9);
  await expectBoard(page, "ab-");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  const devtools = await page.context().newCDPSession(page);
  const fingers = (gap) => [180 - gap, 180 + gap].map((x, id) => ({ x, y: 300, id }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  for (let gap = 30; gap <= 120; gap += 10) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
});
