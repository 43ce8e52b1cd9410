// A sandboxed frame without allow-forms, such as Kolibri's, never fires a submit event.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

test("no screen has a form or waits for a submit event", () => {
  const web = join(import.meta.dirname, "../../web");
  const sources = globSync("**/*.{ts,tsx}", { cwd: web, exclude: ["node_modules"] });
  assert.ok(sources.includes(join("ui", "Button.tsx")));
  const withForms = sources.filter((path) => /<form\b|onSubmit|"submit"/.test(readFileSync(join(web, path), "utf8")));
  assert.deepEqual(withForms, []);
});
