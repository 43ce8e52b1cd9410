// Runs the journeys in every browser, from file:// and from a sub-folder of a local server.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, describe, test } from "node:test";
import { serve } from "../browser/server.ts";
import { pageUrl, site } from "../browser/support.ts";
import { browsers } from "./browsers.ts";
import { fileJourneys, hostedJourneys, journeys } from "./journeys.ts";
import { Player } from "./player.ts";

assert.notEqual(browsers.length, 0, "Set CHROMIUM, FIREFOX or WEBKIT_DRIVER, or use ./tests/run journeys.");

const versions = new Map();
for (const browser of browsers) {
  const { version, close } = await browser.start();
  versions.set(browser, version);
  await close();
}

const host = await serve(site);
after(() => host.close());

/** Gives the path of the picture. */
async function photograph(driver, name) {
  const folder = resolve(site, "../journey-failures");
  const path = resolve(folder, `${name.replace(/\W+/g, "-")}.png`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, await driver.screenshot());
  return path;
}

async function travel(t, browser, home, journey) {
  const players = [];
  t.after(() => Promise.all(players.map(({ driver }) => driver.close())));
  const visit = async (url) => {
    const player = new Player(await browser.start());
    players.push(player);
    await player.open(url);
    return player;
  };
  try {
    await journey({ visit, home });
    for (const player of players) assert.equal(await player.fault(), null);
  } catch (error) {
    if (players.length > 0) t.diagnostic(await photograph(players.at(-1).driver, t.fullName).catch(String));
    throw error;
  }
}

for (const [browser, version] of versions) {
  for (const [place, home, all] of [
    ["file://", pageUrl, { ...journeys, ...fileJourneys }],
    ["a server", host.url, { ...journeys, ...hostedJourneys }],
  ]) {
    describe(`${browser.name} ${version}, from ${place}`, () => {
      for (const [name, journey] of Object.entries(all)) test(name, (t) => travel(t, browser, home, journey));
    });
  }
}
