// Reads every script for what Bash 3.2 or BSD's tools lack, and checks the line ends that a checkout gets.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const root = resolve(import.meta.dirname, "../..");

/** A line that must be refused, and the pattern that refuses it. */
const traps = {
  "mapfile -t a": /\b(mapfile|readarray|coproc|globstar|lastpipe|inherit_errexit|BASHPID|EPOCH\w+)\b/,
  "declare -A a": /\b(declare|local) -\w*[Agnlu]|\bwait -n|\[\[ -v /,
  "echo ${a,,}": /\$\{\w+(,|\^|@[A-Za-z]|\[-\d)/,
  "a |& b": /\|&|&>>|;;?&|\{\w+\}>|\$'[^']*\\u/,
  // Bash 3.2's "set -e" carries on past this.
  "  (cd a && b)": /^\s*\(cd .*\)$/,
  "setsid a": /(^|[|;&(]|\bthen|\bdo)\s*(setsid|timeout|nproc|realpath|tac|stat) /,
  "sed -i s/a/b/": /\b(sed( -\w+)* -\w*[irz]|readlink -[fem]|sort -V|grep -\w*P|xargs -\w*[dr]|find .* -printf)\b/,
  "install --compare a b":
    /(^|[|;&(])\s*(cp|cut|head|install|ln|mkdir|mktemp|mv|rm|sed|sort|tail|tr|xargs)( -\w+)* --\w/,
};

function trapsIn(script) {
  const lines = script.split("\n").filter((line) => !/^\s*#/.test(line));
  return lines.filter((line) => Object.values(traps).some((pattern) => pattern.test(line)));
}

test("no script uses what macOS lacks", () => {
  assert.deepEqual(trapsIn(Object.keys(traps).join("\n")), Object.keys(traps));
  const search = [
    "-rlE",
    "--exclude-dir=node_modules",
    "^#(!.*bash$| shellcheck shell=bash)",
    ".ci",
    "tests",
    "wasm",
    "web",
  ];
  const scripts = execFileSync("grep", search, { cwd: root, encoding: "utf8" }).trim().split("\n");
  for (const script of ["web/play", "wasm/toolchain/tools.sh"]) assert.ok(scripts.includes(script));
  for (const script of scripts) assert.deepEqual(trapsIn(readFileSync(join(root, script), "utf8")), [], script);
});

test("a Windows checkout has the same bytes, in scripts and in fixtures with either line end", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "unsolved-checkout-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = [
    "web/play",
    "wasm/toolchain/environment.txt",
    "tests/fixtures/lists/excel-semicolons.csv",
    "tests/fixtures/lists/excel-unicode-text.txt",
    "tests/fixtures/formats/1/class-page.html",
  ];
  for (const file of [".gitattributes", ...files]) cpSync(join(root, file), join(folder, file));
  for (const command of ["init", "add .", "checkout-index --all --prefix=windows/"]) {
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], { cwd: folder, stdio: "ignore" });
  }
  for (const file of files) {
    assert.ok(readFileSync(join(folder, "windows", file)).equals(readFileSync(join(root, file))), file);
  }
});
