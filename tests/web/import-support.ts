// Short ways to say how a text should be read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readList } from "../../web/import/read-list.ts";

export const read = (text, { roles, isAdding, ...options } = {}, language = "en") =>
  readList({ kind: "text", text }, { roles, options }, {}, { language, isAdding });

/** Entries as "group/word=clue~sentence", between bars. Groups show only where there are several. */
export const shown = ({ entries, groups }, withGroups = false) =>
  entries
    .map(({ word, clue, sentence, group }) =>
      [withGroups && groups.length && group && `${group}/`, word, clue && `=${clue}`, sentence && `~${sentence}`]
        .filter(Boolean)
        .join(""),
    )
    .join("|");

/** A test for each [text, entries, choices, language]. Entries that start with "/" are shown with their groups. */
export function reads(cases) {
  for (const [text, expected, chosen, language] of cases) {
    test(`${JSON.stringify(text)} ${JSON.stringify(chosen) ?? ""}`, async () => {
      assert.equal(shown(await read(text, chosen, language), expected[0] === "/"), expected.replace(/^\//, ""));
    });
  }
}
