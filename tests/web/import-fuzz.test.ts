// Throws generated text at the list reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readingOf } from "../../web/import/reading.ts";
import { ImportProblem } from "../../web/import/source.ts";
import { listToCsv, toCsv } from "../../web/model/lists/csv.ts";
import { fuzz } from "../fuzz/check.ts";

// No "<" or "&": markup needs a browser's DOMParser.
const fragment = fc.oneof(
  fc.constantFrom(...'\n\n\r\t,;|:""\'=+-@()[]/# •\uFEFF\uFFFD\0', "\r\n", " – ", "1. ", "2. ", "sep=", "=1+1"),
  fc.constantFrom("Word", "Clue", "cat", "le ", "(e)", '"Word","Clue"\n', "#separator:tab\n", "{{c1::", "}}"),
  fc.string({ unit: "binary", maxLength: 3 }).filter((text) => !/[<&]/.test(text)),
);
const textOf = (maxLength) => fc.array(fragment, { maxLength, size: "max" }).map((parts) => parts.join(""));
const switches = [
  "hasHeader",
  "allAreWords",
  "splitAtSpaces",
  "bracketIsClue",
  "dropEndings",
  "dropArticles",
  "pairsLines",
  "dropNotes",
];
const column = fc.integer({ min: -1, max: 4 });
const choices = fc.record(
  { wordColumn: column, clueColumn: column, ...Object.fromEntries(switches.map((name) => [name, fc.boolean()])) },
  { requiredKeys: [] },
);

const read = (text, chosen = {}) => readingOf({ kind: "text", text }, chosen, "en", {});
const speak = (language) => Object.defineProperty(navigator, "language", { value: language, configurable: true });

fuzz(1000, {
  "any text gives a reading in the source's order, or an ImportProblem": fc.asyncProperty(
    textOf(40),
    choices,
    async (text, chosen) => {
      const reading = await read(text, chosen).catch((error) => assert.ok(error instanceof ImportProblem, error));
      const lines = reading?.rows.map(({ line }) => line) ?? [];
      assert.ok(lines.every((line, index) => line >= (lines[index - 1] ?? 1)));
    },
  ),

  "an exported list imports back exactly": fc.asyncProperty(
    fc.array(fc.tuple(textOf(5).filter(Boolean), textOf(5))),
    fc.constantFrom("en-GB", "fr"),
    async (list, language) => {
      speak(language);
      const { rows } = await read(
        listToCsv({ title: "", language: "en", entries: list.map(([word, clue]) => ({ word, clue })) }),
      );
      assert.deepEqual(
        rows.map(({ word, clue }) => [word, clue]),
        list,
      );
    },
  ),
});

test("CSV has a byte order mark, inert formulas and the locale's separator", () => {
  speak("en-US");
  assert.equal(toCsv([["=1+1", " @a", 'a "b"', -2]]), `\uFEFF"'=1+1","' @a","a ""b""","-2"\r\n`);
  for (const language of ["de", "de-CH", "pt-BR"]) {
    speak(language);
    assert.equal(toCsv([["a", "b"]]), '\uFEFF"a";"b"\r\n');
  }
});
