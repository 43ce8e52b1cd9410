// The check against planted features, the built page's libraries, and what the page and the docs promise.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { oldestBrowsers } from "../../web/builder/browsers.ts";
import { scriptsIn } from "../web/unpack.ts";
import { inLibraries } from "./accepted.ts";
import { tooNewInScripts } from "./scripts.ts";

const folder = mkdtempSync(join(tmpdir(), "unsolved-floor-"));
after(() => rmSync(folder, { recursive: true }));
const read = (file) => readFileSync(resolve(import.meta.dirname, "../..", file), "utf8");

/** Each line of a file, and the feature for which it must fail, if any. */
const planted = {
  "web/a.tsx": [
    ["export const a = [1].toSorted();", "javascript.builtins.Array.toSorted"],
    ["(list: readonly number[]) => list.with(0, 1);", "javascript.builtins.Array.with"],
    ["(text?: string) => text?.toWellFormed();", "javascript.builtins.String.toWellFormed"],
    ["new Set([1]).values().map(String);", "javascript.builtins.Iterator.map"],
    ["Object.groupBy([], String);", "javascript.builtins.Object.groupBy"],
    ["const { withResolvers } = Promise;", "javascript.builtins.Promise.withResolvers"],
    ["Response.json(new Response().json());", "api.Response.json_static"],
    ['document.createElement("p").showPopover();', "api.HTMLElement.showPopover"],
    ["new Intl.DurationFormat();", "javascript.builtins.Intl.DurationFormat"],
    ["new Float16Array(1);", "javascript.builtins.Float16Array"],
    ["window.requestIdleCallback(() => {});", "api.Window.requestIdleCallback"],
    ["(untyped: any) => untyped.toSpliced(0, 1);", "javascript.builtins.Array.toSpliced"],
    ["/[a--b]/v;", "javascript.builtins.RegExp.unicodeSets"],
    ["<search />;", "html.elements.search"],
    ['<p popover="auto" />;', "html.global_attributes.popover"],
    ["[1].map(String).findLast(Boolean); new Intl.Segmenter(); ({ toSorted() {} }).toSorted();"],
    ["(Iterator: () => void) => Iterator();"],
  ],
  "web/a.css": [
    ["a { color: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"],
    ["a { --b: oklch(0 0 0) }", "css.types.color.oklch"],
    ["a { & b { field-sizing: inherit } }", "css.properties.field-sizing"],
    ["a { grid-template-rows: subgrid }", "css.properties.grid-template-rows.subgrid"],
    ["a { top: 1rlh }", "css.types.length.rlh"],
    ["a:user-invalid {}", "css.selectors.user-invalid"],
    ["a:nth-child(even of b) {}", "css.selectors.nth-child.of_syntax"],
    ["@starting-style {}", "css.at-rules.starting-style"],
    ["@media (scripting: none) {}", "css.at-rules.media.scripting"],
    ["@container style(--a: 1) {}", "css.at-rules.container.style_queries_for_custom_properties"],
    ["a:has(b) { top: 1lh; text-wrap: balance }"],
  ],
};

test("a feature that is too new fails the check, which names its line", () => {
  mkdirSync(join(folder, "web"));
  const expected = Object.entries(planted).flatMap(([file, lines]) => {
    writeFileSync(join(folder, file), lines.map(([code]) => code).join("\n"));
    return lines.flatMap(([, feature], place) => (feature ? `${file}:${place + 1}: ${feature}` : []));
  });
  const check = join(import.meta.dirname, "check.ts");
  const { status, stderr } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
  assert.deepEqual(stderr.match(/^web.*(?= is not in )/gm), expected);
  assert.match(stderr, /toSorted is not in chrome 109\n/);
  assert.equal(status, 1);
});

test("the built page, with its libraries and the engine's glue, has only the too-new features that do no harm", () => {
  writeFileSync(join(folder, "page.js"), scriptsIn(read("build/site/index.html")).join(";\n"));
  const features = new Set(tooNewInScripts([join(folder, "page.js")]).map(({ feature }) => feature));
  assert.deepEqual([...features].sort(), Object.keys(inLibraries));
});

test("the page and the README name the same oldest browsers as the build", () => {
  const { chrome, firefox, safari } = oldestBrowsers;
  const promise = new RegExp(`Chrome or Edge ${chrome}, Firefox ${firefox}(,| or) Safari ${safari}`);
  for (const file of ["build/site/index.html", "README.md"]) assert.ok(promise.test(read(file)), file);
});
