// ./web/play: which tools it picks, what it repeats, and what it recovers from.
import assert from "node:assert/strict";
import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { createMachine, goodTools, installer } from "./machine.ts";

function withInstaller(t, tools, name = "micromamba") {
  const machine = createMachine(t, tools);
  machine.write(`bin/${name}`, installer(name));
  return machine;
}

async function play(machine) {
  const result = await machine.run("web/play");
  assert.equal(result.status, 0, result.output);
  return result;
}

test("good tools on PATH are used, and no toolchain is fetched", async (t) => {
  const machine = withInstaller(t, goodTools);
  const { output, calls } = await play(machine);
  assert.match(calls, /own emcmake cmake/);
  assert.doesNotMatch(calls, /micromamba|pinned/);
  assert.ok(output.includes(machine.path("my checkout/build/site/index.html")));
  assert.ok(machine.exists("my checkout/build/bin/unsolved"));
});

for (const name of ["micromamba", "mamba", "conda"]) {
  test(`a bare machine gets the pinned toolchain through ${name}, and is told its size`, async (t) => {
    const { output, calls } = await play(withInstaller(t, {}, name));
    assert.match(calls, new RegExp(`own ${name} create .*--override-channels --channel conda-forge .*emscripten=`));
    assert.match(calls, /pinned emcmake.*pinned npm ci.*pinned cmake --build build\/native/s);
    assert.match(output, /\d+ MB/);
  });
}

test("Emscripten 3.1.6 is too old, and its settings are dropped", async (t) => {
  const machine = withInstaller(t, { ...goodTools, emcc: "3.1.6" });
  assert.match((await play(machine)).calls, /pinned emcmake/);
  machine.env.EM_CONFIG = "old";
  assert.equal((await machine.shell("need emscripten; env | grep EM_CONFIG")).status, 1);
});

test("the user's Emscripten is kept when everything else is pinned", async (t) => {
  const { calls } = await play(withInstaller(t, { emcc: "3.1.58", emcmake: "" }));
  assert.match(calls, /own emcmake.*\npinned cmake/);
  assert.doesNotMatch(calls, /pinned emcmake/);
});

test("without CLI11 or a way to get it, the page is still built, and the cause is named", async (t) => {
  const machine = createMachine(t, goodTools);
  machine.env.LACKING = "CLI/CLI.hpp";
  const { status, output } = await machine.run("web/play");
  assert.equal(status, 1);
  assert.match(output, /The page is ready.*No suitable version on PATH: cli11\./s);
});

test("UNSOLVED_PINNED passes over the tools on PATH", async (t) => {
  const machine = withInstaller(t, goodTools);
  machine.env.UNSOLVED_PINNED = "1";
  assert.doesNotMatch((await play(machine)).calls, /own (emcmake|cmake|npm)/);
});

test("a second run fetches and configures nothing, until the lock file changes", async (t) => {
  const machine = withInstaller(t, {});
  await play(machine);
  assert.doesNotMatch((await play(machine)).calls, /create|npm ci| -S /);
  machine.write("my checkout/web/package-lock.json", "{ }");
  assert.match((await play(machine)).calls, /npm ci/);
});

test("the page is bundled again only when something that it is made from, or the page itself, changes", async (t) => {
  const machine = createMachine(t, goodTools);
  const bundles = async () => (await play(machine)).calls.includes("npm run --silent build");
  assert.deepEqual([await bundles(), await bundles()], [true, false]);
  const files = [
    "web/a b.ts",
    "wasm/js/a.ts",
    "wasm/package/a.md",
    "build/wasm/unsolved.wasm",
    "build/site/index.html",
  ];
  for (const file of files) {
    machine.write(`my checkout/${file}`, "changed");
    assert.ok(await bundles(), file);
  }
  machine.env.UNSOLVED_URL = "https://school.example/";
  assert.deepEqual([await bundles(), await bundles()], [true, false]);
});

test("a bundling that failed is tried again", async (t) => {
  const machine = createMachine(t, goodTools);
  machine.tool("npm", "11.0.0", "[[ $1 == ci ]] && mkdir -p node_modules");
  assert.equal((await machine.run("web/play")).status, 1);
  machine.tool("npm", "11.0.0");
  assert.match((await play(machine)).calls, /npm run --silent build/);
});

test("clang's sysroot is quoted, for a cache folder with a space", async (t) => {
  const { output } = await withInstaller(t, {}).shell('need cmake 2>/dev/null; cat "$environment/bin/clang.cfg"');
  assert.equal(output, '--sysroot="/some where"\n');
});

test("programs from the pinned compiler carry the path of its libraries", async (t) => {
  assert.match((await play(withInstaller(t, {}))).calls, /-DCMAKE_BUILD_RPATH=.*toolchain-\d+\/lib .*-B build\/native/);
});

for (const system of ["Linux x86_64", "Darwin arm64"]) {
  test(`a set-up that was killed half-way is started afresh: ${system}`, { timeout: 60_000 }, async (t) => {
    const machine = createMachine(t, {}, system);
    machine.write("bin/micromamba", installer("micromamba", "kill -KILL 0"));
    assert.equal((await machine.run("web/play")).status, null);
    machine.write("bin/micromamba", installer("micromamba"));
    assert.match((await play(machine)).calls, /micromamba create/);
  });

  test(`runs at once create each environment once: ${system}`, async (t) => {
    const machine = createMachine(t, {}, system);
    machine.write("bin/micromamba", installer("micromamba", "sleep 0.5"));
    const setUp = () =>
      machine.shell('need cmake; need_package binaryen 121; set -- "$cache"/*/ready; echo "$# ready"');
    for (const { status, output, calls } of await Promise.all([setUp(), setUp(), setUp()])) {
      assert.deepEqual([status, calls.match(/create/g).length], [0, 2], output);
      assert.match(output, /^2 ready/);
    }
  });
}

test("it can be run through a chain of links", async (t) => {
  const machine = createMachine(t, goodTools);
  symlinkSync("my checkout/web/play", machine.path("near"));
  symlinkSync("../near", machine.path("bin/far"));
  assert.equal((await machine.start("far").result).status, 0);
  assert.ok(machine.exists("my checkout/build/bin/unsolved"));
});

const changes = {
  "the checkout moves": (machine) => {
    renameSync(machine.path(machine.checkout), machine.path("moved here"));
    machine.checkout = "moved here";
  },
  "the compiler changes": (machine) => machine.tool("emcc", "5.0.0"),
};
for (const [event, change] of Object.entries(changes)) {
  test(`a build folder is started afresh when ${event}`, async (t) => {
    const machine = createMachine(t, goodTools);
    await play(machine);
    machine.write("my checkout/build/wasm/CMakeCache.txt", "stale");
    change(machine);
    assert.match((await play(machine)).calls, /-B build\/wasm/);
    assert.ok(!machine.exists(`${machine.checkout}/build/wasm/CMakeCache.txt`));
  });
}

test("a failed build is a failure, and announces no page", async (t) => {
  const machine = createMachine(t, goodTools);
  machine.tool("cmake", "3.25.1", "exit 1");
  const { status, output } = await machine.run("web/play");
  assert.equal(status, 1);
  assert.doesNotMatch(output, /index\.html/);
});

test("the page is opened on a desktop, and only there", { timeout: 60_000 }, async (t) => {
  const machine = createMachine(t, goodTools);
  machine.tool("xdg-open", "", 'echo "$1" >"$HOME/opening" && mv "$HOME/opening" "$HOME/opened"');
  assert.doesNotMatch((await play(machine)).calls, /xdg-open/);
  machine.env.DISPLAY = ":0";
  await play(machine);
  while (!machine.exists("opened")) await setTimeout(20, null, { signal: t.signal });
  assert.equal(readFileSync(machine.path("opened"), "utf8").trim(), machine.path("my checkout/build/site/index.html"));
});
