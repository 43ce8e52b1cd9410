// The file as a whole: what it holds, where it runs, and what survives a reload.
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { serve } from "./server.ts";
import {
  board,
  button,
  expect,
  expectBoard,
  field,
  guessesLeft,
  link,
  listsOffered,
  openPicker,
  pageUrl,
  puzzle,
  root,
  site,
  startSecret,
  test,
} from "./support.ts";

const html = readFileSync(`${site}/index.html`, "utf8");

test("a reload resumes Hangman or Scramble, and Back and Forward move between screens", async ({ page }) => {
  await startSecret(page, "wi-fi on");
  await page.keyboard.type("ix");
  await page.reload();
  await expectBoard(page, "-i--i --");
  await guessesLeft(page, 6);

  await link(page, "Home").click();
  await link(page, "Scramble").click();
  await button(page, "Shuffle").click();
  const tiles = await board(page);
  await page.reload();
  await expectBoard(page, tiles);
  await page.goBack();
  await page.goBack();
  await expectBoard(page, "-i--i --");
  await page.goForward();
  await page.goForward();
  await expectBoard(page, tiles);
});

test("the games play with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await startSecret(page, "ox");
  await page.keyboard.type("ox");
  await expect(page.getByText("Congratulations!!")).toBeVisible();
});

test("a damaged save gives a new game", async ({ page }) => {
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  await page.keyboard.type("zq");
  // A move is saved after its paint.
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))));
  await page.evaluate(() => {
    const name = "unsolved:game:animals:hangman";
    const save = JSON.parse(localStorage.getItem(name));
    localStorage.setItem(name, JSON.stringify({ ...save, state: save.state.slice(0, -9) }));
  });
  await page.reload();
  await guessesLeft(page, 7);
});

test("an address for a list that is not there says so", async ({ page }) => {
  await page.goto(`${pageUrl}#/hangman/nothing`);
  await expect(page.getByRole("heading")).toHaveText("That list is not here");
});

test("every built-in list starts", async ({ page }) => {
  const titles = new Set();
  for (let place = 0; place < 9; place++) {
    await openPicker(page);
    await listsOffered(page).nth(place).click();
    await link(page, "Hangman").click();
    await expect(puzzle(page)).toBeVisible();
    titles.add(await page.locator(".heading bdi").textContent());
    await page.goBack();
  }
  expect(titles.size).toBe(9);
});

for (const [browser, age] of Object.entries({
  "Firefox 124": () => delete Intl.Segmenter,
  "Chrome 108": () => Object.assign(CSS, { supports: (condition) => !condition.includes("lh") }),
})) {
  test(`a browser that is too old gets a plain message: as ${browser}`, async ({ page }) => {
    await page.addInitScript(age);
    await page.reload();
    await expect(page.getByText("this browser is too old")).toBeVisible();
  });
}

test("the policy forbids requests and foreign scripts", async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(pageUrl);
  const refused = await page.evaluate(async () => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    await fetch("data:,").catch(() => {});
    while (directives.length < 2) await new Promise(requestAnimationFrame);
    return { directives: directives.sort(), ran: "ran" in window };
  });
  expect(refused).toEqual({ directives: ["connect-src", "script-src-elem"], ran: false });
  await page.close();
});

test("the file is at most 300 KB gzipped", () => {
  expect(gzipSync(html).length).toBeLessThanOrEqual(300_000);
});

test("Hangman plays before the rest of the file has come, and a later screen waits for its part", async ({ page }) => {
  const cut = html.indexOf("</script>\n", html.indexOf('data-part="engine-first"')) + "</script>\n".length;
  const rest = Promise.withResolvers();
  const server = createServer(async (_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, cut));
    response.end(await rest.promise);
  });
  await new Promise((resume) => server.listen(0, "127.0.0.1", resume));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/copy.html#/hangman/animals`, { waitUntil: "commit" });
    await button(page, "Hint").click();
    await guessesLeft(page, 6);
    await page.evaluate(() => location.assign("#/new"));
    await expect(puzzle(page)).toBeHidden();
    await expect(field(page, "Title")).toBeHidden();
    rest.resolve(html.slice(cut));
    await expect(field(page, "Title")).toBeVisible();
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

/** The text of each sheet that the loader has parsed, in the order in which they apply. */
const laterStyles = (page) =>
  page.evaluate(() =>
    document.adoptedStyleSheets.map((sheet) => [...sheet.cssRules].map((rule) => rule.cssText).join()),
  );

test("a screen's styles are parsed when it is first used, in an order that the visits do not change", async ({
  visit,
}) => {
  const tour = async (routes) => {
    const page = await visit(`${pageUrl}#/hangman/animals`);
    await guessesLeft(page, 7);
    expect((await laterStyles(page)).join()).not.toContain("@layer teacher");
    for (const route of routes) {
      const before = (await laterStyles(page)).length;
      await page.goto(`${pageUrl}#/${route}`);
      await expect.poll(async () => (await laterStyles(page)).length).toBeGreaterThan(before);
    }
    return laterStyles(page);
  };
  const styles = await tour(["new", "print/animals"]);
  expect(styles.join()).toContain("@layer teacher");
  expect(await tour(["print/animals", "new"])).toEqual(styles);
});

test("it marks the moment when it is playable", async ({ page }) => {
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("playable").length)).toBe(1);
});

test("it plays in another site's iframe", async ({ page, host }) => {
  const school = await serve(test.info().outputPath());
  const embedding = `<iframe src="${host.url}#/hangman/animals" title="Hangman" width="100%" height="600"></iframe>`;
  writeFileSync(`${school.folder}/index.html`, `<link rel="icon" href="data:,">${embedding}`);
  await page.goto(school.url);
  school.close();
  const frame = page.frameLocator("iframe");
  await button(frame, "Hint").click();
  await guessesLeft(frame, 6);
});

test("the file holds no rude word as readable text", () => {
  const rude = createRequire(`${root}/web/`)("naughty-words/en.json");
  // Short runs of letters turn up by chance in minified code, and longer ones in base64.
  const words = new Set(
    html
      .replace(/[\w+/]{100,}/g, "")
      .toLowerCase()
      .split(/[^a-z]+/),
  );
  expect(rude.filter((word) => word.length > 4 && words.has(word))).toEqual([]);
});

test("About carries the licences", async ({ page }) => {
  await link(page, "About").click();
  await page.getByText("Licences").click();
  for (const name of ["preact", "valibot", "cldr-misc-full", "naughty-words", "Emscripten"]) {
    await expect(page.locator(".notices")).toContainText(name);
  }
});
