// A new user's way: git clone and ./web/play, with empty caches, and then installing what the pinned toolchain built.
import assert from "node:assert/strict";
import { cpSync, globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkConsumer, checkProgram, install, winInTerminal } from "./native.ts";
import { winEveryGame } from "./page.ts";
import { publish, remove, run, scratch, usersEnvironment } from "./support.ts";

const path = scratch();
const clone = path("my games/word play");
const page = join(clone, "build/site/index.html");
const env = usersEnvironment({
  UNSOLVED_PINNED: "1",
  XDG_CACHE_HOME: path("cache"),
  CONDA_PKGS_DIRS: path("cache/conda"),
  npm_config_cache: path("cache/npm"),
});
const play = (changes = {}) => run([join(clone, "web/play")], { cwd: path(), env: { ...env, ...changes } });

/** When each file was last written. The patterns pass over dotfiles, such as Ninja's log. */
const stamps = () =>
  globSync(["build/**", "web/node_modules/*"], { cwd: clone })
    .map((name) => [name, statSync(join(clone, name))])
    .flatMap(([name, status]) => (name.startsWith("build") && status.isDirectory() ? [] : `${name} ${status.mtimeMs}`));

/**
 * Emscripten's first link compiles its C and C++ libraries, which takes longer than all of our own build. If this run's
 * copy of the same pinned package has already done that, the clone's toolchain is fetched now and is given the result.
 */
function reuseSystemLibraries() {
  const setUp = (code, options) =>
    run(["bash", "-c", `source wasm/toolchain/setup.sh; ${code}; echo "$environment"`], {
      cwd: clone,
      ...options,
    }).trim();
  const ours = setUp("true");
  const [libraries] = globSync("lib/emscripten-*/cache/sysroot/lib/wasm32-emscripten/lto", { cwd: ours });
  if (libraries) cpSync(join(ours, libraries), join(setUp("need emscripten", { env }), libraries), { recursive: true });
}

before(() => {
  run(["git", "clone", publish(path("origin.git")), clone]);
  reuseSystemLibraries();
  assert.ok(play().includes(page));
});

test("the page plays", () => winEveryGame(pathToFileURL(page).href));

test("the terminal program plays", () => winInTerminal(join(clone, "build/bin/unsolved")));

test("git sees no change", () => assert.equal(run(["git", "status", "--porcelain"], { cwd: clone }), ""));

test("a second run rebuilds nothing", () => {
  const first = stamps();
  play();
  assert.deepEqual(stamps(), first);
});

test("a run with UNSOLVED_URL builds that address in", () => {
  play({ UNSOLVED_URL: "https://school.example/games/" });
  assert.ok(readFileSync(page, "utf8").includes("https://school.example/games/"));
});

test("what the pinned toolchain built installs", async (t) => {
  const toolchain = globSync(path("cache/unsolved/toolchain-*"))[0];
  const pinned = { ...env, PATH: `${toolchain}/bin:${env.PATH}`, CXX: "clang++" };
  const { prefix, unpacked } = install(join(clone, "build/native"), path, pinned);
  remove(clone);

  // As activating a conda-forge compiler would: its linker does not look in the environment's lib folder by itself.
  const LDFLAGS = `-Wl,-rpath,${toolchain}/lib -Wl,-rpath-link,${toolchain}/lib`;
  await t.test("a project plays by find_package", () =>
    checkConsumer(path("finder"), [`-DCMAKE_PREFIX_PATH=${prefix};${toolchain}`], { ...pinned, LDFLAGS }),
  );

  await t.test("the program prefers its own libraries to the toolchain's", () => checkProgram(prefix));

  await t.test("the archive's program plays when the toolchain is gone", () => {
    remove(path("cache"));
    checkProgram(unpacked);
  });
});
