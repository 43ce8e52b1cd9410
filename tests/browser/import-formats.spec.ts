// Reads list files in a blank page with a strict policy: the formats that need FileReader or DOMParser.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test as base } from "@playwright/test";
import { expect, root, watch } from "./support.ts";

const require = createRequire(resolve(root, "web/package.json"));
const { strToU8, unzipSync, zipSync } = require("fflate");
const [bundle] = require("esbuild").buildSync({
  stdin: {
    contents: 'export * from "./read-file.ts"; export * from "./reading.ts";',
    resolveDir: `${root}/web/import`,
  },
  bundle: true,
  globalName: "globalThis.lists",
  write: false,
}).outputFiles;

const test = base.extend({
  page: async ({ page, context }, use) => {
    const faults = watch(context);
    await page.setContent(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`);
    await page.evaluate(bundle.text);
    await use(page);
    expect(faults).toEqual([]);
  },
});

const fixture = (name) => readFileSync(resolve(root, "tests/fixtures/lists", name));
const expected = JSON.parse(fixture("expected.json"));
const animals = expected["sheet.csv"].entries;

/** The reading with its entries, or the code of the problem, or the kind of a file that is no list. */
const read = (page, name, content, { encoding, chosen = {} } = {}) =>
  page.evaluate(
    async ([name, base64, encoding, chosen]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      try {
        const source = await lists.readFile(new File([bytes], name), encoding);
        if (source.kind === "page" || source.kind === "backup") return source.kind;
        const reading = await lists.readingOf(source, chosen, "en", {});
        return { ...reading, entries: reading.rows.map(({ word, clue }) => [word, clue]) };
      } catch (error) {
        return error.code ?? error.stack;
      }
    },
    [name, Buffer.from(content).toString("base64"), encoding, chosen],
  );

const workbookWith = (rows) =>
  zipSync({
    ...unzipSync(fixture("second-sheet.xlsx")),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
const rowWith = (column, row) => `<row r="${row}"><c r="${column}${row}" t="inlineStr"><is><t>cat</t></is></c></row>`;

test("each example gives its expected entries, whatever it is named", async ({ page }) => {
  for (const [name, { entries }] of Object.entries(expected).filter(([, { entries }]) => entries)) {
    // Dropping the duplicate is the engine's job.
    const all = name === "one-a-line.txt" ? [...entries, ["Otter", ""]] : entries;
    for (const as of [name, "list.xls"]) expect((await read(page, as, fixture(name))).entries, name).toEqual(all);
  }
});

test("text in another encoding is refused until that encoding is picked", async ({ page }) => {
  const content = fixture("excel-windows-1252.csv");
  expect(await read(page, "a.csv", content)).toBe("encoding");
  expect((await read(page, "a.csv", content, { encoding: "windows-1252" })).entries).toEqual(animals);
});

test("KVTML gives its title, and the language of the chosen column", async ({ page }) => {
  expect(await read(page, "a", fixture("kde.kvtml"))).toMatchObject({ title: "Animals", language: "en" });
  const old = fixture("kde-version-1.kvtml");
  const { title, language, entries } = await read(page, "a", old);
  expect([title, language, entries.join("|")]).toEqual([
    "Animaux",
    "fr",
    "loutre,otter|ours blanc,polar bear|héron,heron",
  ]);
  const swapped = await read(page, "a", old, { chosen: { wordColumn: 1 } });
  expect([swapped.language, swapped.entries[0]]).toEqual(["en", ["otter", "loutre"]]);
  expect(await read(page, "a", old.subarray(0, 200))).toBe("damaged");
});

test("Anki's styles, images and cloze deletions become plain text", async ({ page }) => {
  const notes = [
    '"<span style=""color:red"">hairstyle</span><img src=""a.png"">"\t<style>b{}</style><div>a</div><div>cut</div>',
    "The {{c1::otter::animal}} eats {{c2::<b>fish</b>}}\t",
  ].join("\n");
  for (const header of ["", "#separator:Tab\n#html:true\n"]) {
    expect((await read(page, "a.txt", header + notes)).entries).toEqual([
      ["hairstyle", "a cut"],
      ["otter", "The … eats fish"],
      ["fish", "The otter eats …"],
    ]);
  }
  expect((await read(page, "a.txt", "#separator:Semicolon\n#html:false\nbold;<b>")).entries).toEqual([["bold", "<b>"]]);
});

test("an .xlsx is read from its first sheet that holds anything", async ({ page }) => {
  const reading = await read(page, "a.csv", fixture("second-sheet.xlsx"));
  expect(reading).toMatchObject({ entries: animals, title: "Animals, week 4" });
  const formattedToTheEnd = workbookWith(`${rowWith("A", 1)}<row r="1048576"><c r="XFD1048576" s="1"/></row>`);
  expect((await read(page, "a.xlsx", formattedToTheEnd)).entries).toEqual([["cat", ""]]);
});

test("an .xlsx that would fill the memory is refused", async ({ page }) => {
  const lying = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(40_000_000) }));
  lying.writeUInt32LE(100, 22);
  lying.writeUInt32LE(100, lying.lastIndexOf("PK\x01\x02") + 24);
  const wide = rowWith("XFD", 1);
  for (const content of [lying, ...[rowWith("XFD", 1048576), wide + "<row/>".repeat(9999)].map(workbookWith)]) {
    expect(await read(page, "a.xlsx", content)).toBe("too-large");
  }
});

test("a file that is no list is named for what it is", async ({ page }) => {
  const zipOf = (name, text = "x") => zipSync({ [name]: strToU8(text) }, { level: 0 });
  const oldOffice = Buffer.from("d0cf11e0a1b11ae100000000", "hex");
  for (const [name, content, result] of [
    ["a.txt", "%PDF-1.7", "pdf"],
    ["a.xlsx", zipOf("word/document.xml"), "word-document"],
    ["a.rtf", "{\\rtf1 cat}", "word-document"],
    ["a.doc", oldOffice, "word-document"],
    ["a.XLS", oldOffice, "old-excel"],
    ["a.ods", zipOf("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "other-spreadsheet"],
    ["a.numbers", zipOf("Index/Document.iwa"), "other-spreadsheet"],
    ["a.apkg", zipOf("collection.anki21"), "anki-package"],
    ["a", Buffer.from("89504e470d0a1a0a", "hex"), "image"],
    ["a.xlsx", fixture("second-sheet.xlsx").subarray(0, 1500), "damaged"],
    ["a.zip", zipOf("cat.txt"), "unreadable"],
    ["a.mp3", "ID3\x04\0\0\0\0", "unreadable"],
    ["a.txt", " \n", "empty"],
    ["a.txt", "<!DOCTYPE html><p>", "page"],
    ["a.json", "{}", "backup"],
  ]) {
    expect(await read(page, name, content), name).toBe(result);
  }
  const tooLarge = () => lists.readFile(new File(["a".repeat(2 ** 24 + 1)], "a.txt")).catch(({ code }) => code);
  expect(await page.evaluate(tooLarge)).toBe("too-large");
});
