// A player's hands and eyes, over any driver. Controls are found by the names that a player reads.
import assert from "node:assert/strict";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { until } from "./until.ts";

export const button = (name) => ({ selector: "button", name });
export const link = (name) => ({ selector: "a[href]", name, isPrefix: true });
export const field = (name) => ({ selector: "input, textarea", name });
export const tile = (name) => ({ selector: '[aria-label="Puzzle"] button', name });
export const key = (name) => ({ selector: '[aria-label="Letters"] button', name });

/** Runs in the page. Gives the middle of a control, if it has stopped moving and nothing covers it. */
async function aim({ selector, name, isPrefix }) {
  const control = [...document.querySelectorAll(selector)].find((each) => {
    const label = (each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent).trim();
    return each.getClientRects().length > 0 && (isPrefix ? label.startsWith(name) : label === name);
  });
  if (!control) return { problem: "is not on the page" };
  const middle = async () => {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const [before, point] = [await middle(), await middle()];
  if (String(before) !== String(point)) return { problem: "keeps moving" };
  if (control.contains(document.elementFromPoint(...point))) return { point };
  control.scrollIntoView({ block: "center", behavior: "instant" });
  return { problem: "is covered" };
}

/** Runs in the page. WebDriver reports no errors, so the page keeps them where they outlast a reload. */
function watchForFaults() {
  const keep = (fault) => sessionStorage.setItem("journey-fault", fault);
  addEventListener("error", ({ message }) => keep(message));
  addEventListener("unhandledrejection", (event) => keep(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective}: ${event.blockedURI}`));
}

export class Player {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.open(url);
    await this.driver.evaluate(watchForFaults);
  }

  async reload() {
    await this.driver.evaluate(() => {
      window.isStale = true;
    });
    await this.driver.reload();
    await this.expect(() => this.driver.evaluate(() => "isStale" in window), false);
    await this.driver.evaluate(watchForFaults);
  }

  async click(control) {
    const point = await until(async () => {
      const { point, problem } = await this.driver.evaluate(aim, control);
      return point ?? assert.fail(`"${control.name}" ${problem}. The page says:\n${await this.text()}`);
    });
    await this.driver.click(...point);
  }

  type(text) {
    return this.driver.type(text);
  }

  press(...keys) {
    return this.driver.press(...keys);
  }

  async fill(name, text) {
    await this.click(field(name));
    await this.type(text);
    await this.expect(() => this.focusedValue(), text);
  }

  /** Picks from a closed menu by typing, since no driver reaches into an open one. */
  async choose(name, typed, value) {
    await this.click({ selector: "label", name });
    await this.type(typed);
    await this.expect(() => this.focusedValue(), value);
  }

  /** Leaves the page, to put `text` on the clipboard from another document. */
  async copy(text) {
    const notes = join(this.driver.folder, "notes.html");
    writeFileSync(notes, `<!doctype html><meta charset="utf-8"><textarea aria-label="Notes">${text}</textarea>`);
    await this.driver.open(pathToFileURL(notes).href);
    await this.click(field("Notes"));
    await this.press("Control", "a");
    await this.press("Control", "c");
  }

  async pickFile(path) {
    await this.expect(async () => (await this.texts("input[type=file]")).length, 1);
    await this.driver.pickFile("input[type=file]", path);
  }

  /** The path of a download, by default a .txt file, once it is the only file: a browser keeps a second until it has finished. */
  downloaded(name) {
    return until(() => {
      const found = readdirSync(this.driver.downloads);
      assert.deepEqual(found, [name ?? found.find((each) => each.endsWith(".txt"))]);
      const path = join(this.driver.downloads, found[0]);
      assert.ok(statSync(path).size > 0);
      return path;
    });
  }

  async text() {
    return (await this.texts("main")).join("\n");
  }

  texts(selector) {
    return this.driver.evaluate((all) => [...document.querySelectorAll(all)].map((each) => each.textContent), selector);
  }

  focusedValue() {
    return this.driver.evaluate(() => document.activeElement.value);
  }

  /** The tiles as text, with `-` for a hidden one and a space between words. */
  board() {
    return this.driver.evaluate(() =>
      [...document.querySelectorAll('[aria-label="Puzzle"] .word')]
        .map((word) => [...word.children].map((tile) => tile.textContent || "-").join(""))
        .join(" "),
    );
  }

  expect(read, expected) {
    return until(async () => assert.deepEqual(await read(), expected));
  }

  sees(text) {
    return until(async () => {
      const shown = await this.text();
      assert.ok(shown.includes(text), `"${text}" is not on the page, which says:\n${shown}`);
    });
  }

  seesBoard(tiles) {
    return this.expect(() => this.board(), tiles);
  }

  /** The latest uncaught error or breach of the page's policy, or null. */
  fault() {
    return this.driver.evaluate(() => sessionStorage.getItem("journey-fault"));
  }
}
