// What the install tests share: folders outside the checkout, commands, and a git repository to install from.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const root = resolve(import.meta.dirname, "../..");

export const remove = (...paths) => {
  for (const path of paths) rmSync(path, { recursive: true, force: true });
};

/** A folder that lasts as long as the test file. Gives a function that makes paths inside it. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "unsolved-install-")));
  after(() => remove(folder));
  return (...parts) => join(folder, ...parts);
}

export function attempt([command, ...args], options = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    ...options,
  });
  if (error) throw error;
  return { status, stdout, output: stdout + stderr };
}

/** What a command prints. It must succeed. */
export function run(command, options = {}) {
  const { status, stdout, output } = attempt(command, options);
  assert.equal(status, 0, `${command.join(" ")}\n${output}`);
  return stdout;
}

/** Commits the checkout as it stands, unsaved work included, to a new repository, and gives that one's URL. */
export function publish(folder) {
  run(["git", "init", "--bare", "--initial-branch=main", folder]);
  const git = ["git", `--git-dir=${folder}`, "--work-tree=.", "-c", "user.name=test", "-c", "user.email="];
  run([...git, "add", "--all"], { cwd: root });
  run([...git, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot"], { cwd: root });
  return pathToFileURL(folder).href;
}

/** The environment of a user's shell: without the PATH that ./tests/run chose, this run's settings, or a desktop. */
export function usersEnvironment(changes = {}) {
  const { OWN_PATH = process.env.PATH, ...all } = process.env;
  const ours = /^(UNSOLVED_(URL|OUT_DIR|WASM_DIR|PINNED)|(WAYLAND_)?DISPLAY|NODE_TEST_CONTEXT)$/;
  const kept = Object.entries(all).filter(([name]) => !ours.test(name));
  return { ...Object.fromEntries(kept), PATH: OWN_PATH, ...changes };
}
