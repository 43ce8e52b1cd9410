// The built page in Chromium with its CPU slowed: how soon it is playable, and how soon it answers a key.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { pageUrl, puzzle, site } from "../browser/support.ts";
import { median, percentile, row, times } from "./figures.ts";

const loads = Number(process.env.LOADS ?? 11);
const presses = 12 * loads;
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
  await page.waitForTimeout(1000); // The new profile's own start-up is not the page's.
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  // Playwright's own waiting would run scripts in the page while it is being timed.
  const milliseconds = await page.evaluate(
    () =>
      new Promise((resume) => {
        new PerformanceObserver((marks) => resume(marks.getEntries()[0].startTime)).observe({
          type: "mark",
          buffered: true,
        });
      }),
  );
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

const scriptStyleLayout =
  /^(EventDispatch|FunctionCall|RunMicrotasks|EvaluateScript|TimerFire|UpdateLayoutTree|Layout)$/;

/** For each letter key in a trace, the milliseconds of script, style and layout until the next paint. */
function costsIn(events, isLetter) {
  const keys = events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "keydown");
  const { pid, tid } = keys[0];
  const work = events
    .filter((event) => event.pid === pid && event.tid === tid && event.dur)
    .sort((a, b) => a.ts - b.ts);
  return keys
    .sort((a, b) => a.ts - b.ts)
    .filter((_, press) => isLetter[press])
    .map((key) => {
      let [total, countedUntil] = [0, key.ts];
      for (const { name, ts, dur } of work.filter((event) => event.ts >= key.ts)) {
        if (name === "Paint") break;
        if (!scriptStyleLayout.test(name)) continue;
        total += Math.max(0, ts + dur - Math.max(ts, countedUntil));
        countedUntil = Math.max(countedUntil, ts + dur);
      }
      return total / 1000;
    });
}

async function keyPresses() {
  const page = await slowPage();
  await page.goto(`${pageUrl}#/hangman/tricky`);
  await puzzle(page).waitFor();
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  const isLetter = [];
  for (let next = 0; isLetter.length < presses; ) {
    await page.waitForTimeout(350);
    const isOver = await page.evaluate(() => !document.querySelector(".playing"));
    next = isOver ? 0 : next + 1;
    await page.keyboard.press(isOver ? "Enter" : "etaoinsrhldcumfpgwybvkxjqz"[next - 1]);
    isLetter.push(!isOver);
  }
  await page.waitForTimeout(350);
  const costs = costsIn(JSON.parse(await browser.stopTracing()).traceEvents, isLetter);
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
