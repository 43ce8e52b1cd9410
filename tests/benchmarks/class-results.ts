// Prints how long Class results takes to show a pasted school, and how that grows. An argument sets the number of tries.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { classOf } from "../browser/class-of.ts";
import { median, row, times } from "./figures.ts";

const tries = Number(process.argv[2] ?? 3);
const pageUrl = pathToFileURL(resolve(import.meta.dirname, "../../build/site/index.html"));

/** Runs in the page: from the paste until the last row has been painted. A browser reports no task under 50 ms. */
async function pasteAndWatch({ text, pupils }) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  await new Promise((resume) => setTimeout(resume, 200));

  const start = performance.now();
  document.querySelector("textarea").dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  while (!document.querySelector("table[aria-busy=false]")) await new Promise(requestAnimationFrame);
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const total = performance.now() - start;

  await new Promise((resume) => setTimeout(resume, 200));
  if (document.querySelectorAll("tbody tr").length !== pupils) throw new Error("Some pupils have no row.");
  return {
    total,
    longest: Math.max(
      0,
      ...tasks.filter((task) => task.startTime + task.duration > start).map((task) => task.duration),
    ),
  };
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

async function measure(pupils) {
  const text = classOf(pupils).join("\n");
  const runs = [];
  while (runs.length < tries) {
    const page = await browser.newPage({ locale: "en-GB" });
    await page.goto(`${pageUrl}#/results`);
    await page.getByRole("textbox", { name: "Results" }).waitFor();
    runs.push(await page.evaluate(pasteAndWatch, { text, pupils }));
    await page.close();
  }
  return { total: median(runs.map(({ total }) => total)), longest: median(runs.map(({ longest }) => longest)) };
}

const inWords = ({ total, longest }) =>
  `${Math.round(total)} ms, longest task ${longest ? Math.round(longest) : "under 50"} ms`;

try {
  const [school, tenSchools] = [await measure(300), await measure(3000)];
  row("300 pupils × 40 words, pasted and shown", inWords(school), "no freeze");
  row("Ten times as many pupils", `${times(tenSchools.total / school.total)} (${inWords(tenSchools)})`, "12×");
} finally {
  await browser.close();
}
