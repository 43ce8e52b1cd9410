// What the service worker will keep as the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isWholePage } from "../../web/platform/offline/whole-page.ts";

const page = readFileSync(new URL("../../build/site/index.html", import.meta.url), "utf8");

test("the built page is whole, even with a host's script in it or after it", () => {
  const extra = '<script src="/counter.js"></script>';
  const end = page.lastIndexOf("</body>");
  for (const html of [page, page + extra, page.slice(0, end) + extra + page.slice(end)]) assert.ok(isWholePage(html));
});

test("it is not whole without the end of its last part, and nor is another page", () => {
  assert.equal(isWholePage(page.slice(0, page.lastIndexOf("</script>"))), false);
  assert.equal(isWholePage("<!doctype html><script></script><h1>Sign in</h1></body></html>"), false);
});
