// Prints a table row: how long `unsolved-pages` takes over 200 lists, against 20.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { command } from "../web/command-support.ts";
import { median, row, times } from "./figures.ts";

const tries = 3;
const entries = ["animals", "food", "nature", "school", "space"].flatMap((id) =>
  JSON.parse(readFileSync(new URL(`../../web/model/lists/built-in/${id}.json`, import.meta.url))),
);
const folder = mkdtempSync(join(tmpdir(), "unsolved-curriculum-"));

/** Each list is another run of 20 words with their clues. */
function writeLists(count) {
  const lists = join(folder, String(count));
  mkdirSync(lists);
  for (let week = 0; week < count; week++) {
    const rows = [...entries, ...entries].slice(week, week + 20).map((entry) => entry.join("\t"));
    writeFileSync(join(lists, `Week ${week + 1}.txt`), rows.join("\n"));
  }
  return lists;
}

function timeToBuild(lists) {
  const out = join(folder, "out");
  rmSync(out, { recursive: true, force: true });
  const start = performance.now();
  execFileSync(process.execPath, [command, "build", lists, "--out", out, "--scorm"], { stdio: "ignore" });
  return performance.now() - start;
}

try {
  const folders = [20, 200].map(writeLists);
  const runs = Array.from({ length: tries }, () => folders.map(timeToBuild));
  const [few, many] = folders.map((_, place) => median(runs.map((run) => run[place])));
  const seconds = `${(many / 1000).toFixed(1)} s to ${(few / 1000).toFixed(1)}`;
  row("`unsolved-pages --scorm`: 200 lists against 20", `${times(many / few)} (${seconds})`, "12×");
} finally {
  rmSync(folder, { recursive: true });
}
