// The hosted page: installable, offline after one visit, and safe across a new release.
import { appendFileSync, cpSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { board, button, expect, expectBoard, guessesLeft, link, saveList, site, test, week } from "./support.ts";

function hostCopy(host) {
  host.folder = test.info().outputPath("site");
  cpSync(site, host.folder, { recursive: true });
}

test("after one visit it can be installed, and opens with the server gone", async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.getByText("Ready offline")).toBeVisible();
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Unsolved", startUrl: host.url, display: "kStandalone" });
  for (const { url } of manifest.icons) expect((await fetch(url)).headers.get("content-type")).toBe("image/png");

  host.close();
  for (const address of [
    `${host.url}index.html#/hangman/animals`,
    `${host.url}?from=chat#/hangman/food`,
    `${host.url.slice(0, -1)}#/hangman/food`,
  ]) {
    const tab = await page.context().newPage();
    await tab.goto(address);
    await guessesLeft(tab, 7);
  }
});

test("a new release takes over, and keeps the round and the lists", async ({ page, host }) => {
  hostCopy(host);
  await page.goto(host.url);
  await expect(page.getByText("Ready offline")).toBeVisible();
  await saveList(page, "Week 4", week);
  await link(page, "Hangman").click();
  await button(page, "Hint").click();
  await guessesLeft(page, 6);
  const begun = await board(page);
  await page.reload();
  await expectBoard(page, begun);

  appendFileSync(`${host.folder}/index.html`, '<p id="next-release"></p>');
  appendFileSync(`${host.folder}/unsolved-worker.js`, "\n// The next release.");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await link(page, "Home").click();
  await button(page, "Load the new version").click();
  await expect(page.locator("#next-release")).toHaveCount(1);
  await link(page, "Hangman").click();
  await expectBoard(page, begun);
  await expect(page.getByText("Week 4")).toBeVisible();
});

test("a release that was cut short does not replace a whole one", async ({ page, host }) => {
  hostCopy(host);
  await page.goto(host.url);
  await expect(page.getByText("Ready offline")).toBeVisible();

  truncateSync(`${host.folder}/index.html`, statSync(`${host.folder}/index.html`).size - 1000);
  appendFileSync(`${host.folder}/unsolved-worker.js`, "\n// The next release.");
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => resolve(target.state);
      };
      registration.update();
    });
  });
  expect(outcome).toBe("redundant");

  host.close();
  await page.reload();
  await link(page, "About").click();
  await page.getByText("Licences").click();
  await expect(page.locator(".notices")).toContainText("musl");
});

test("the worker leaves other pages in its folder alone", async ({ page, host }) => {
  hostCopy(host);
  writeFileSync(`${host.folder}/class.html`, '<link rel="icon" href="data:,"><h1>Another page</h1>');
  await page.goto(host.url);
  await expect(page.getByText("Ready offline")).toBeVisible();
  await page.goto(`${host.url}class.html`);
  await expect(page.getByRole("heading")).toHaveText("Another page");
});

test("index.html plays when it is hosted alone", async ({ browser, host }) => {
  hostCopy(host);
  rmSync(`${host.folder}/unsolved-worker.js`);
  const page = await browser.newPage();
  await page.goto(host.url);
  await link(page, "Hangman").click();
  await guessesLeft(page, 7);
  await page.close();
});
