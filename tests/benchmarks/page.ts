// The built page in Chromium with its CPU slowed: how soon it is playable, and how soon it answers a key.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { button, pageUrl, puzzle, site } from "../browser/support.ts";
import { median, percentile, row, times } from "./figures.ts";

const loads = Number(process.env.LOADS ?? 15);
const pages = {
  "/": gzipSync(readFileSync(`${site}/index.html`)),
  "/button/": gzipSync(
    '<!doctype html><title>A</title><button>Play</button><script>performance.mark("playable")</script>',
  ),
};
const server = createServer(({ url }, response) => {
  response
    .writeHead(pages[url] ? 200 : 404, { "content-type": "text/html", "content-encoding": "gzip" })
    .end(pages[url]);
});
await new Promise((resume) => server.listen(0, "127.0.0.1", resume));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

async function slowPage(network) {
  const page = await browser.newPage({ locale: "en-GB" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  }
  return page;
}

/** In a new profile, so that nothing is cached. */
async function coldLoad(path, network) {
  const page = await slowPage(network);
  await page.waitForTimeout(300); // The new profile's own start-up is not the page's.
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime);
  const milliseconds = await mark.jsonValue();
  await page.close();
  return milliseconds;
}

async function compareLoads(measure, network, target) {
  const [ours, plain] = [[], []];
  for (let load = 0; load < loads; load++) {
    plain.push(await coldLoad("/button/", network));
    ours.push(await coldLoad("/", network));
  }
  row(
    measure,
    `${times(median(ours) / median(plain))} (${median(ours).toFixed(0)} ms to ${median(plain).toFixed(0)})`,
    target,
  );
}

/** From the key's arrival until the board is redrawn and laid out, and then what the next frame adds, painting too. */
function timeKeys() {
  window.costs = [];
  let start = 0;
  const onKeyDone = () => {
    document.body.getBoundingClientRect();
    const handling = performance.now() - start;
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      scheduler.postTask(() => window.costs.push(handling + performance.now() - frameStart), {
        priority: "user-blocking",
      });
    });
  };
  const onKey = ({ key }) => {
    start = performance.now();
    // Added this late, it runs after the page's own listener and the redraw that follows it.
    if (key.length === 1) addEventListener("keydown", onKeyDone, { once: true });
  };
  addEventListener("keydown", onKey, true);
}

async function keyPresses() {
  const page = await slowPage();
  await page.goto(`${pageUrl}#/hangman/tricky`);
  await puzzle(page).waitFor();
  await page.evaluate(timeKeys);
  const letters = "etaoinsrhldcumfpgwybvkxjqz";
  for (let presses = 0, next = 0; presses < 300; presses++) {
    await page.waitForTimeout(120);
    await page.keyboard.press(letters[next++]);
    await page.waitForFunction((count) => window.costs.length > count, presses);
    if (await button(page, "Next").count()) {
      await page.keyboard.press("Enter");
      next = 0;
    }
  }
  const costs = await page.evaluate(() => window.costs);
  const within = costs.filter((cost) => cost <= 16).length / costs.length;
  row(
    "Key press to the redrawn board, CPU slowed 4×",
    `${(100 * within).toFixed(0)}% within 16 ms (median ${median(costs).toFixed(1)}, 95th percentile ${percentile(costs, 0.95).toFixed(1)})`,
    "95%",
  );
}

const slowNetwork = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
row("index.html, gzipped", `${(pages["/"].length / 1000).toFixed(1)} KB`, "190 KB");
await compareLoads("Cold load to playable against one button: 1.6 Mbit/s, 150 ms, CPU slowed 4×", slowNetwork, "3×");
await compareLoads("The same with no network limit", undefined, "2.5×");
await keyPresses();
await browser.close();
server.close();
