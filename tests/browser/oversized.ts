// Input past each limit, the way a user would bring it to the page, and a browser that has little memory to spare.
import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { constants, deflateRawSync, deflateSync } from "node:zlib";
import { fixture, pageUrl, root, site } from "./support.ts";

const { unzipSync, zipSync } = createRequire(join(root, "web/package.json"))("fflate");
const MB = 2 ** 20;

export const spareMegabytes = 512;

/** Lets each of the browser's pages grow by no more than that. Unlike a heap limit, this counts buffers and Wasm. */
async function capMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
    const used = 1024 * Number(/VmData:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
    execFileSync("prlimit", [`--pid=${id}`, `--data=${used + spareMegabytes * MB}`]);
  }
}

/** Raw deflate of spaces. Its checksum is left out, since no reader should get that far. */
function spaces(gigabytes) {
  const block = deflateRawSync(Buffer.alloc(16 * MB, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(gigabytes * 64).fill(block), deflateRawSync("")]);
}

const packed = (deflated) => `1.${deflated.toString("base64url")}z`;
const packedSpaces = (gigabytes) => packed(Buffer.concat([Buffer.from([0x78, 0x9c]), spaces(gigabytes)]));

const classPage = (handout) =>
  readFileSync(join(site, "index.html"), "utf8").replace(/(?<=id="page-data">)[^<]*/, JSON.stringify({ handout }));

const workbook = (sheet) => ({
  ...unzipSync(readFileSync(fixture("lists/second-sheet.xlsx"))),
  "xl/worksheets/sheet1.xml": sheet,
});

/** The sheet goes in as stored bytes and is then marked as deflated, so the zip understates its size. */
function workbookOfSpaces(gigabytes) {
  const zip = Buffer.from(zipSync(workbook([spaces(gigabytes), { level: 0 }])));
  zip.writeUInt16LE(8, zip.indexOf("xl/worksheets/sheet1.xml") - 22);
  zip.writeUInt16LE(8, zip.lastIndexOf("xl/worksheets/sheet1.xml") - 36);
  return zip;
}

/** 17 MB of different words with their clues, which is little enough to be unpacked. */
const longList = () => ({
  title: "Long",
  language: "en",
  entries: Array.from({ length: 170_000 }, (_, place) => [`w${place}`.padEnd(20, "o"), "clue ".repeat(17)]),
});

function written(folder, name, content, size) {
  writeFileSync(join(folder, name), content);
  if (size) truncateSync(join(folder, name), size);
  return join(folder, name);
}

// Each case is given a folder, and returns the screen to start on and the step that brings the input.
const link = (kind, make) => () => {
  const url = `${pageUrl}#/${kind}/${make()}`;
  return { screen: "", bring: (page) => page.goto(url) };
};
const file = (name, make, size) => (folder) => {
  const path = written(folder, name, make(), size);
  return { screen: "new", bring: (page) => page.locator("input[type=file]").setInputFiles(path) };
};

export const oversized = {
  "A link that unpacks to 1.25 GB": link("open", () => packedSpaces(1.25)),
  "A friend's phrase that unpacks to 1.25 GB": link("phrase", () => packedSpaces(1.25)),
  "A link with a list of 17 MB": link("open", () =>
    packed(deflateSync(JSON.stringify({ games: ["hangman"], rules: {}, lists: [longList()] }))),
  ),
  "A class page that unpacks to 4 GB, opened": (folder) => {
    const url = pathToFileURL(written(folder, "class.html", classPage(packedSpaces(4)))).href;
    return { screen: "", bring: (page) => page.goto(url) };
  },
  "A class page that unpacks to 4 GB, imported": file("class.html", () => classPage(packedSpaces(4))),
  "An .xlsx that unpacks to 4 GB": file("list.xlsx", () => workbookOfSpaces(4)),
  "An .xlsx with 100,000 rows that reach column XFD": file("list.xlsx", () => {
    const rows = Array.from({ length: 100_000 }, (_, row) => `<row><c r="XFD${row + 1}"><v>1</v></c></row>`);
    return zipSync(workbook(Buffer.from(`<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`)));
  }),
  "A text file of 2 GB": file("list.txt", () => "owl\n", 2048 * MB),
  "A backup of 2 GB": file("backup.json", () => "{", 2048 * MB),
  "A backup with a list of 17 MB": file("backup.json", () => {
    const lists = [{ version: 1, id: "u1-1", changedAt: 0, ...longList() }];
    return JSON.stringify({ format: "unsolved-backup", version: 1, lists });
  }),
  "A paste of 20 MB": () => ({
    screen: "new",
    bring: (page) =>
      page.locator("#words").evaluate((field) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "word\n".repeat(2 ** 22));
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }),
  }),
};

/** Opens the page, caps its memory and brings the input. Returns the alert that states the limit. */
export async function bringUnderCap(page, { screen, bring }) {
  await page.goto(`${pageUrl}#/${screen}`);
  await page.locator("main:not(.fallback)").waitFor();
  await capMemory(page.context().browser());
  await bring(page);
  return page.getByRole("alert").filter({ hasText: "16 MB" });
}
