// A build with Emscripten 4.0.9 on PATH, which `./tests/run emscripten4` fetches. No default stage runs this file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import createUsualEngine from "../../build/package/index.mjs";
import { winEveryGame } from "./page.ts";
import { publish, run, scratch, usersEnvironment } from "./support.ts";

const path = scratch();
const built = (name) => pathToFileURL(path("my clone/build", name));

before(() => {
  run(["git", "clone", publish(path("origin.git")), path("my clone")]);
  const buildPage = ["bash", "-c", "source wasm/toolchain/setup.sh; build_page"];
  run(buildPage, { cwd: path("my clone"), env: usersEnvironment() });
});

test("the Emscripten on PATH is the one that is used", () => {
  assert.match(readFileSync(built("wasm/recipe"), "utf8"), /^emcc .* 4\.0\.9/m);
});

test("its page plays", () => winEveryGame(built("site/index.html").href));

test("its seeds give the same puzzles", async () => {
  const engine = await (await import(built("package/index.mjs").href)).default();
  const usual = await createUsualEngine();
  const words = ["owl", "yak", "newt", "heron", "lynx"];
  assert.equal(engine.makeChallenge(words, 0, 0).letters, "kyeronha");
  assert.equal(engine.makeChallenge(words, 1, 42).letters, "_lo");
  assert.equal(engine.makeChallenge(words, 3, 2 ** 32 - 1).letters, "_n__");
  for (let seed = 0; seed < 1000; seed++) {
    assert.deepEqual(engine.makeChallenge(words, seed % 4, seed), usual.makeChallenge(words, seed % 4, seed));
  }
});
