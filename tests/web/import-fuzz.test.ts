// Throws generated text at the list reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { sourceOfText } from "../../web/import/files/source-of-text.ts";
import { readList } from "../../web/import/read-list.ts";
import { ImportProblem } from "../../web/import/source.ts";
import { listToCsv, toCsv } from "../../web/model/lists/csv.ts";
import { fuzz } from "../fuzz/check.ts";

const fragment = fc.oneof(
  fc.constantFrom(...'\n\n\r\t,;|:""\'=+-@()[]/# •\uFEFF\uFFFD\0', "\r\n", " – ", "1. ", "2. ", "sep=", "=1+1"),
  fc.constantFrom("Word", "Clue", "cat", "le ", "(e)", '"Word","Clue"\n', "#separator:tab\n", "{{c1::", "}}"),
  fc.constantFrom("From: ", "Subject: ", "Dear all,\n", "Thanks,\n", "> ", "Week 1", "French", "🐱", " [ˈa] ", "<b>"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const textOf = (maxLength) => fc.array(fragment, { maxLength, size: "max" }).map((parts) => parts.join(""));
const switches = [
  "hasHeader",
  "allAreWords",
  "splitAtSpaces",
  "bracketIsClue",
  "bothForms",
  "dropEndings",
  "dropArticles",
  "pairsLines",
  "dropNotes",
];
const role = fc.constantFrom("word", "clue", "sentence", "group", "unused");
const changes = fc.record({
  roles: fc.dictionary(fc.constantFrom("0.0.0", "0.0.1", "0.0.2", "0.1.0"), role),
  options: fc.record(Object.fromEntries(switches.map((name) => [name, fc.boolean()])), { requiredKeys: [] }),
});

const read = async (text, changes = {}) => readList(await sourceOfText(text), changes);
const speak = (language) => Object.defineProperty(navigator, "language", { value: language, configurable: true });

fuzz(1000, {
  "any text gives an ImportProblem, or a reading in which entries and entry rows account for each other":
    fc.asyncProperty(textOf(40), changes, async (text, changes) => {
      const reading = await read(text, changes).catch((error) => assert.ok(error instanceof ImportProblem, error));
      const { rows = [], entries = [] } = reading ?? {};
      const entryRows = rows.filter(({ label }) => label === "entry").map(({ id }) => id);
      assert.deepEqual([...new Set(entries.map(({ rowId }) => rowId))], entryRows);
      const ids = [...rows, ...entries].map(({ id }) => id);
      assert.equal(new Set(ids).size, ids.length);
      assert.ok(rows.every(({ rule }) => rule));
    }),

  "an exported list imports back exactly": fc.asyncProperty(
    fc.array(
      fc.tuple(
        textOf(5).filter((word) => word.trim() !== ""),
        textOf(5),
      ),
    ),
    fc.constantFrom("en-GB", "fr"),
    async (list, language) => {
      speak(language);
      const { entries } = await read(
        listToCsv({ title: "", language: "en", entries: list.map(([word, clue]) => ({ word, clue })) }),
      );
      assert.deepEqual(
        entries.map(({ word, clue }) => [word, clue]),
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
