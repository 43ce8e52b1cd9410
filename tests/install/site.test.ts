// build/site, handed on as a zip.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync } from "node:fs";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../browser/server.ts";
import { site } from "../browser/support.ts";
import { winEveryGame } from "./page.ts";
import { run, scratch } from "./support.ts";

const path = scratch();
const unpacked = path("Año 3 #games");

before(() => {
  run(["cmake", "-E", "tar", "cf", path("site.zip"), "--format=zip", ...readdirSync(site)], { cwd: site });
  mkdirSync(unpacked);
  run(["cmake", "-E", "tar", "xf", path("site.zip")], { cwd: unpacked });
});

test("the unpacked site plays from file://", () => winEveryGame(pathToFileURL(`${unpacked}/index.html`).href));

test("the unpacked site plays from a host's sub-folder, and asks for nothing outside it", async (t) => {
  const host = await serve(unpacked);
  t.after(host.close);
  await winEveryGame(host.url);
  assert.deepEqual(
    host.requests.filter((request) => !`${request}/`.startsWith("/school/games/")),
    [],
  );
});
