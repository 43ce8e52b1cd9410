// Runs the built `unsolved-pages` in a folder of its own, and reads what it made.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { inflateSync } from "node:zlib";
import { handoutIn } from "../../web/platform/page/assemble.ts";

export const built = resolve(import.meta.dirname, "../..", process.env.UNSOLVED_OUT_DIR ?? "build");
export const command = join(built, "package/cli.mjs");

export const fixture = (name) => resolve(import.meta.dirname, "../fixtures", name);

export const animals = "otter\nyak\nheron\n";

const lines = (text) => text.split("\n").filter(Boolean);

/** A folder that holds `files`, by path, and lasts as long as the test `t`. */
export function workshop(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "unsolved-pages-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const read = (name) => readFileSync(path(name), "utf8");

  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }

  function run(args, env = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
      cwd: folder,
      encoding: "utf8",
      env,
    });
    return { status, said: lines(stdout), warned: lines(stderr) };
  }

  function handout(name) {
    const base64 = handoutIn(read(name)).slice("2.".length, -"z".length);
    return JSON.parse(inflateSync(Buffer.from(base64, "base64url")));
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    read,
    write,
    run,
    handout,
    build: (...args) => run(["build", ...args, "--out", "out"]),
    /** The one list of a page in `out`. */
    list: (name) => handout(`out/${name}.html`).lists[0],
    names: (inFolder = "out") => readdirSync(path(inFolder)).sort(),
  };
}

export const wordsOf = ({ entries }) => entries.map(([word]) => word).join(" ");
