// What the set-up does on each platform, against a stand-in for uname.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { createMachine, goodTools, installer } from "./machine.ts";

function withInstaller(t, system, tools = {}) {
  const machine = createMachine(t, tools, system);
  machine.write("bin/micromamba", installer("micromamba"));
  return machine;
}

test("each platform has its own micromamba, checksum and folder", async (t) => {
  const platforms = {
    "Linux x86_64": ["linux-64", "unsolved"],
    "Linux aarch64": ["linux-aarch64", "unsolved/linux-aarch64"],
    "Darwin x86_64": ["osx-64", "unsolved/osx-64"],
    "Darwin arm64": ["osx-arm64", "unsolved/osx-arm64"],
  };
  const checksums = new Set();
  for (const [system, [platform, folder]] of Object.entries(platforms)) {
    const machine = createMachine(t, {}, system);
    machine.env.UNSOLVED_MICROMAMBA_URL = ""; // The address is only printed.
    const { output } = await machine.shell('say "$micromamba_url" "$micromamba_sha256" "$environment"');
    const [url, checksum, environment] = output.split("\n");
    assert.match(url, new RegExp(`/download/[\\d.-]+/micromamba-${platform}$`));
    assert.match(checksum, /^[\da-f]{64}$/);
    assert.equal(environment.replace(/\d+$/, ""), machine.path(".cache", folder, "toolchain-"));
    checksums.add(checksum);
  }
  assert.equal(checksums.size, 4);
});

for (const system of ["MINGW64_NT-10.0 x86_64", "FreeBSD amd64", "Linux armv7l"]) {
  test(`${system} is told at once what is supported`, async (t) => {
    const machine = withInstaller(t, system, goodTools);
    for (const script of ["web/play", "tests/run"]) {
      const { status, output, calls } = await machine.run(script);
      assert.deepEqual([status, calls], [1, ""]);
      assert.match(output, new RegExp(`^Unsolved builds on Linux and macOS.* This is ${system}\\.\nOn Windows.*WSL`));
    }
  });
}

test("a bare Mac gets the toolchain, builds with Apple's headers, and opens the page unless it is remote", async (t) => {
  const machine = withInstaller(t, "Darwin arm64");
  rmSync(machine.path("pinned/bin/clang.cfg"));
  const { status, output, calls } = await machine.run("web/play");
  assert.equal(status, 0, output);
  assert.doesNotMatch(output, /illegal|not found|Waiting/);
  assert.match(calls, /create .*emscripten=.*own open .*index\.html\n.*-DCMAKE_OSX_SYSROOT=macosx/s);
  machine.env.SSH_CONNECTION = "yes";
  assert.doesNotMatch((await machine.run("web/play")).calls, /create|open/);
});

test("a Mac's own tools are used if their versions are high enough", async (t) => {
  const machine = withInstaller(t, "Darwin x86_64", goodTools);
  const { status, calls } = await machine.run("web/play");
  assert.equal(status, 0);
  assert.doesNotMatch(calls, /micromamba|pinned/);
  const check = 'for v in 3.9 3.25 3.25.1 3.25.2 3.100 10; do at_least cmake $v && echo -n "$v "; done';
  assert.equal((await machine.shell(`${check}; at_least absent 0.1 || echo no`)).output, "3.9 3.25 3.25.1 no\n");
});

test("Linux on Arm needs its own Emscripten, and is told so before anything is fetched", async (t) => {
  const machine = withInstaller(t, "Linux aarch64");
  const bare = await machine.run("web/play");
  assert.deepEqual([bare.status, bare.calls], [1, ""]);
  assert.match(bare.output, /^conda-forge has no Emscripten for Linux on Arm.*emsdk/s);

  machine.tool("emcc", "4.0.9");
  machine.tool("emcmake", "");
  machine.env.UNSOLVED_PINNED = "1";
  const { status, calls } = await machine.run("web/play");
  assert.equal(status, 0);
  assert.match(calls, /create .*cmake=.*own emcmake.*pinned cmake/s);
  assert.doesNotMatch(calls, /emscripten=/);
});

test("with nothing to take a lock with, the message says so, and not that another run has it", async (t) => {
  const machine = withInstaller(t, "Darwin arm64");
  rmSync(machine.path("bin/perl"));
  const { status, output } = await machine.run("web/play");
  assert.deepEqual([status, output], [1, "Setting up needs flock or Perl. Install either, and run this again.\n"]);
});
