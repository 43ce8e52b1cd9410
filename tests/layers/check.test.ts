// Plants each kind of violation in a scratch tree, and expects the layer check to name exactly those.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";

const forms = {
  static: (path) => `import { value } from "${path}";`,
  "side-effect": (path) => `import "${path}";`,
  "type-only": (path) => `import type { Shape } from "${path}";`,
  "inline-type": (path) => `type Other = import("${path}").Shape;`,
  dynamic: (path) => `const load = () => import("${path}");`,
  "re-export": (path) => `export * from "${path}";`,
};

/** Runs the check on a tree in which each `from` uses its `to`, and gives its status and its complaints. */
function check(t, uses) {
  const tree = mkdtempSync(join(tmpdir(), "unsolved-layers-"));
  t.after(() => rmSync(tree, { recursive: true }));
  for (const { from, to, write } of uses) {
    for (const [file, text] of [
      [from, `${write(`./${relative(dirname(from), to)}`)}\n`],
      [to, ""],
    ]) {
      mkdirSync(dirname(join(tree, file)), { recursive: true });
      writeFileSync(join(tree, file), text, { flag: "a" });
    }
  }
  const { status, stderr } = spawnSync(process.execPath, [join(import.meta.dirname, "check.ts")], {
    cwd: tree,
    encoding: "utf8",
  });
  return { status, faults: stderr.split("\n").filter((line) => line.includes(" uses ")) };
}

/** Each pair of folders in each form of import, between files of their own. */
const inEveryForm = (pairs) =>
  pairs.flatMap(([user, used, fault], pair) =>
    Object.entries(forms).map(([form, write]) => {
      return { from: `${user}/${form}-${pair}.tsx`, to: `${used}/used-${form}-${pair}.ts`, write, fault };
    }),
  );

function assertRefused(t, uses) {
  const faults = uses.map(({ from, to, fault }) => `${from} uses ${to}: ${fault}`).sort();
  assert.deepEqual(check(t, uses), { status: 1, faults });
}

test("imports down the layers and within a folder pass", (t) => {
  const allowed = inEveryForm([
    ["web/builder", "web/platform/page"],
    ["web/app", "web/teacher/editor"],
    ["web/teacher/teams", "web/games"],
    ["web/games", "web/games/hangman"],
    ["web/games/hangman/pictures", "web/games/hangman"],
    ["web/model/lists", "web/model/play"],
    ["web/platform", "wasm/js"],
  ]);
  assert.deepEqual(check(t, allowed), { status: 0, faults: [] });
});

test("an import from above or from beside fails, in every form", (t) => {
  const planted = inEveryForm([
    ["web/ui", "web/board", "web/board is above web/ui"],
    ["web/app", "web/builder", "web/builder is above web/app"],
    ["web/preview", "web/command", "web/command is above web/preview"],
    ["web/app", "web/command", "web/command is beside web/app"],
    ["wasm/js", "web/platform", "web/platform is above wasm"],
    ["web/games/hangman", "web/games", "web/games is above web/games/hangman"],
    ["web/games/hangman", "web/games/scramble", "web/games/scramble is beside web/games/hangman"],
    ["web/teacher/a/deep", "web/teacher/b", "web/teacher/b is beside web/teacher/a"],
    ["web/home", "web/teacher/share", "web/teacher/share is beside web/home"],
    ["web/model/lists", "web/languages", "web/languages is beside web/model"],
  ]);
  assertRefused(t, planted);
});

test("a cycle within one folder fails, in every form", (t) => {
  const planted = Object.entries(forms).flatMap(([form, write]) => {
    const [a, b] = [`web/ui/${form}-a.ts`, `web/ui/${form}-b.ts`];
    return [
      { from: a, to: b, write: forms.static, fault: `a cycle, back through ${a}` },
      { from: b, to: a, write, fault: `a cycle, back through ${b}` },
    ];
  });
  assertRefused(t, planted);
});

test("C++, style sheets and folders that the table lacks are checked too", (t) => {
  assertRefused(t, [
    {
      from: "core/hangman/round.cpp",
      to: "core/scramble/tiles.h",
      write: () => '#include "core/scramble/tiles.h"',
      fault: "core/scramble is beside core/hangman",
    },
    {
      from: "web/ui/tile.css",
      to: "web/board/board.css",
      write: (path) => `@import "${path}";`,
      fault: "web/board is above web/ui",
    },
    { from: "web/app/main.ts", to: "web/misc/odd.ts", write: forms.static, fault: "web/misc/odd.ts is in no layer" },
  ]);
});
