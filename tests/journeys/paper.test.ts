// Prints worksheets in every browser that can. Each page of the preview has a heading, so if the PDF has just as many
// pages, none has run over onto a page without one.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { asLines, pageUrl, site } from "../browser/support.ts";
import { browsers } from "./browsers.ts";
import { button, link, Player } from "./player.ts";
import { until } from "./until.ts";

const stems = ["condens", "germin", "evapor", "electromagnetis", "pollin"];
const wordAt = (n) => `${stems[n % 5]}${"aeiouybc"[Math.floor(n / 5)]}tion`;
const prose = (length) => "What a glossary says of it, in words wide and narrow. ".repeat(10).slice(0, length).trim();
const entries = (count, clueAt) => Array.from({ length: count }, (_, n) => [wordAt(n), clueAt(n)]);

const lists = {
  "twenty clues of 40 to 70 characters": entries(20, (n) => prose(40 + ((n * 7) % 31))),
  "forty clues, from pictures to 500 characters": entries(40, (n) => (n % 4 ? prose(((n * 97) % 490) + 10) : "🐈")),
  "phrases of 500 characters": entries(3, () => prose(500)).map(([word, clue]) => [`${word} ${prose(480)}`, clue]),
};

/** Firefox packs the objects that name its pages into compressed streams. */
function pagesIn(pdf) {
  const text = pdf.toString("latin1");
  const packed = [...text.matchAll(/\/Type \/ObjStm.*?stream\r?\n(.*?)endstream/gs)];
  const unpacked = packed.map(([, stream]) => inflateSync(Buffer.from(stream, "latin1")).toString("latin1"));
  return [text, ...unpacked].join().match(/\/Type \/Page\b/g).length;
}

const folder = resolve(site, "../worksheets");
mkdirSync(folder, { recursive: true });

for (const browser of browsers.filter(({ name }) => name !== "WebKit")) {
  test(`${browser.name} prints each page of a worksheet on one sheet of A4 or Letter`, async (t) => {
    const driver = await browser.start();
    t.after(() => driver.close());
    const teacher = new Player(driver);
    for (const [name, list] of Object.entries(lists)) {
      const file = resolve(driver.folder, `${name}.txt`);
      writeFileSync(file, `Word\tClue\n${asLines(list)}`);
      await teacher.open(`${pageUrl}#/new`);
      await until(() => driver.pickFile("input[type=file]", file));
      await teacher.expect(() => driver.evaluate(() => document.querySelector("tbody tr") !== null), true);
      await teacher.click(button("Save list"));
      await teacher.click(link("Worksheets"));
      const screen = (await driver.evaluate(() => location.hash)).split("/", 3).join("/");

      for (const kind of ["scrambles", "missing-letters", "dictation"]) {
        await teacher.open(`${pageUrl}${screen}/seed=1&versions=1&words=40&kind=${kind}&title=${kind}`);
        const shown = () => driver.evaluate(() => document.querySelector("article h2")?.textContent);
        await teacher.expect(shown, kind);
        const count = (selector) => driver.evaluate((all) => document.querySelectorAll(all).length, selector);
        assert.equal(await count("article li"), 2 * list.length);
        for (const format of ["A4", "Letter"]) {
          const pdf = await driver.pdf(format);
          const path = resolve(folder, `${browser.name} ${name} ${kind} ${format}.pdf`.replace(/[ ,]+/g, "-"));
          writeFileSync(path, pdf);
          assert.equal(pagesIn(pdf), await count("article h2"), path);
        }
      }
    }
  });
}
