// Installs a native build, and checks the program and the library that come of it.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "./support.ts";

/** Installs `build` both ways. The prefix is then moved, since nothing in it may depend on where it was put. */
export function install(build, path, env) {
  run(["cmake", "--install", build, "--prefix", path("first prefix")], { env });
  renameSync(path("first prefix"), path("my prefix"));

  run(["cpack", "-B", path("packed")], { cwd: build, env });
  const archive = readdirSync(path("packed")).find((name) => name.endsWith(".tar.gz"));
  mkdirSync(path("my downloads"));
  run(["tar", "xf", path("packed", archive)], { cwd: path("my downloads") });
  return { prefix: path("my prefix"), unpacked: path("my downloads", archive.replace(".tar.gz", "")) };
}

/** In Turkish, which takes ICU's data, and with no environment at all. */
export function winInTerminal(program) {
  const output = run([program, "hangman", "--lang", "tr"], { env: {}, input: "İZMİR\nizmr\n" });
  assert.match(output, /Phrase: İ--İ-\n.*Phrase: İZMİR\n.*Congratulations!!/s);
}

export function checkProgram(prefix) {
  const program = join(prefix, "bin/unsolved");
  const loaded = [...run([program], { env: { LD_TRACE_LOADED_OBJECTS: "1" } }).matchAll(/(\S+) => (.*)/g)];
  assert.ok(loaded.some(([, name]) => name.startsWith("libicudata")));
  for (const [line, name, file] of loaded) {
    const isCLibrary = /^lib(c|m|dl|pthread|rt)\.so/.test(name);
    assert.ok(isCLibrary ? /^(\/usr)?\/lib/.test(file) : resolve(file).startsWith(`${prefix}/`), line);
  }

  const notice = (name) => readFileSync(join(prefix, "share/doc/unsolved", name), "utf8");
  assert.match(notice("NOTICES.txt"), /CLI11/);
  assert.match(notice("ICU-LICENSE.txt"), /Unicode, Inc/);
  assert.match(notice("GCC-RUNTIME-EXCEPTION.txt"), /GCC RUNTIME LIBRARY EXCEPTION/);
  assert.match(notice("GPL-3.txt"), /GNU GENERAL PUBLIC LICENSE/);
  winInTerminal(program);
}

/** Builds and plays ./consumer in `folder`, and checks that it got the engine and nothing else. */
export function checkConsumer(folder, options, env) {
  cpSync(join(import.meta.dirname, "consumer"), folder, { recursive: true });
  const inFolder = { cwd: folder, env };
  run(["cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", ...options], inFolder);
  run(["cmake", "--build", "build"], inFolder);
  assert.equal(run(["build/consumer"], inFolder), "--ó-\n--ó-\nl-ó-\nleó-\nleón\nwon\n");

  const read = (name) => readFileSync(join(folder, "build", name), "utf8");
  assert.doesNotMatch(read("CMakeCache.txt"), /^(CLI11_DIR|DOCTEST_DIR|BUILD_TESTING|CPACK_)/m);
  const { command } = JSON.parse(read("compile_commands.json")).find(({ file }) => file === join(folder, "round.cpp"));
  assert.deepEqual(command.match(/ -[WOfD]\S*/g), [" -Dround_EXPORTS", " -fPIC"]);
  assert.match(run(["ctest", "--test-dir", "build", "--show-only"], inFolder), /Total Tests: 0/);
  assert.doesNotMatch(run(["cmake", "--install", "build", "--prefix", "installed"], inFolder), /Installing/);
}
