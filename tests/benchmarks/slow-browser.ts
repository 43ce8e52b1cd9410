// Chromium with its CPU slowed, and a local host for the pages that it times.
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

export const tiles = '[role="group"][aria-label="Puzzle"] .tile';
export const keys = '[role="group"][aria-label="Letters"] button';

/** Runs in the page. The promise settles once the next frame has been through style, layout and paint. */
function defineEndOfFrame() {
  window.endOfFrame = () =>
    new Promise((resume) => {
      requestAnimationFrame(() => scheduler.postTask(() => resume(performance.now()), { priority: "user-blocking" }));
    });
}

export async function slowBrowser() {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, { "content-type": "text/html", "content-encoding": "gzip" });
    response.end(files.get(url));
  });
  await new Promise((resume) => server.listen(0, "127.0.0.1", resume));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

  return {
    /** Serves the page, gzipped, and returns its address. */
    host(name, html) {
      files.set(`/${name}/`, gzipSync(html));
      return `http://127.0.0.1:${server.address().port}/${name}/`;
    },

    /** In a new profile, so that nothing is cached. A slowed page keeps a core busy, so only one is slowed at a time. */
    async newPage(network) {
      const page = await browser.newPage({ locale: "en-GB" });
      await page.addInitScript(defineEndOfFrame);
      const devtools = await page.context().newCDPSession(page);
      if (network) {
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
      }
      return { page, slowDown: (rate = 4) => devtools.send("Emulation.setCPUThrottlingRate", { rate }) };
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
