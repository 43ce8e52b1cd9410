// The browsers that the environment names, each started with a profile that nobody has used.
//
// A driver is { version, open(url), reload(), evaluate(function, ...values), click(x, y), type(text), press(...keys),
// pickFile(selector, path), screenshot(), close() }, and pdf(format) if it can print. Its clicks and keys go through the
// browser's own input handling.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, firefox } from "./drivers/puppeteer.ts";
import { webkit } from "./drivers/webkit.ts";

async function startFresh(start, executable, viewport = { width: 1280, height: 800 }) {
  const folder = mkdtempSync(join(tmpdir(), "unsolved-journey-"));
  const downloads = join(folder, "downloads");
  mkdirSync(downloads);
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  const env = { ...process.env, LANGUAGE: "en_US", LC_ALL: "en_US.UTF-8" };
  try {
    const driver = await start(executable, { folder, downloads, viewport, env });
    return { ...driver, folder, downloads, close: () => driver.close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}

export const browsers = [
  ["Chromium", chromium, process.env.CHROMIUM],
  ["Firefox", firefox, process.env.FIREFOX],
  ["WebKit", webkit, process.env.WEBKIT_DRIVER],
]
  .filter(([, , executable]) => executable)
  .map(([name, start, executable]) => ({ name, start: (viewport) => startFresh(start, executable, viewport) }));
