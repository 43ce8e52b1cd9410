// Checks every translation against the English messages, and the shape of its Animals list.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { english } from "../../web/languages/en/all.ts";

const web = fileURLToPath(new URL("../../web/", import.meta.url));
const folder = new URL("../../web/languages/translations/", import.meta.url);
const tags = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);

const formsOf = (message) => (typeof message === "string" ? { other: message } : message);
const placeholders = (text) => new Set(text.match(/\{[^{}]*\}|[{}]/g));
const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The whole numbers of each plural category, from a range in which every language's rules have begun to repeat. */
function numbersByCategory(tag) {
  const rules = new Intl.PluralRules(tag);
  return Object.groupBy(Array(1100).keys(), (n) => rules.select(n));
}

/** Whether the clue holds the word's first four letters, whatever their case and accents. */
const givesAway = ([word, clue]) => bare(clue).includes(bare(word).slice(0, 4));

/** What the type checker says of these messages, under the page's own settings. */
function typeCheck(messages) {
  const project = mkdtempSync(join(tmpdir(), "unsolved-translation-"));
  try {
    writeFileSync(
      join(project, "language.ts"),
      `import type { Language } from ${JSON.stringify(join(web, "languages/language.ts"))};
       export const messages: Language["messages"] = ${JSON.stringify(messages)};`,
    );
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({
        extends: join(web, "tsconfig.json"),
        compilerOptions: { typeRoots: [join(web, "node_modules/@types")] },
        include: ["language.ts", join(web, "**/*.d.ts")],
      }),
    );
    return spawnSync(join(web, "node_modules/.bin/tsc"), ["--project", project], { encoding: "utf8" });
  } finally {
    rmSync(project, { recursive: true });
  }
}

test("the five promised languages are found", () => {
  for (const tag of ["ar", "de", "es", "fr", "pt"]) assert.ok(tags.includes(tag), tag);
});

test("a giveaway is the word or its stem, in any case and with any accents", () => {
  assert.ok(givesAway(["león", "Vive con la Leona"]));
  assert.ok(givesAway(["أسد", "ابن الأسد"]));
  assert.ok(!givesAway(["león", "El rey de la selva"]));
});

test("the type checker accepts a whole translation, and names the message that one lacks", () => {
  const whole = typeCheck(english);
  assert.equal(whole.status, 0, whole.stdout);
  const lacking = typeCheck({ ...english, shuffle: undefined });
  assert.notEqual(lacking.status, 0);
  assert.match(lacking.stdout, /Property 'shuffle' is missing/);
});

for (const tag of tags) {
  const { language } = await import(new URL(`${tag}.ts`, folder).href);
  const { messages, animals } = language;
  const numbers = numbersByCategory(tag);
  const forms = Object.entries(messages).flatMap(([key, message]) =>
    Object.entries(formsOf(message)).map(([category, text]) => ({ key, category, text })),
  );

  describe(tag, () => {
    test("has the English messages, and no empty text", () => {
      assert.deepEqual(new Set(Object.keys(messages)), new Set(Object.keys(english)));
      for (const { key, text } of forms) assert.match(text, /\p{L}/u, key);
      for (const text of [language.name, animals.title]) assert.match(text, /\p{L}/u);
    });

    test("keeps every placeholder", () => {
      for (const { key, category, text } of forms) {
        const expected = placeholders(formsOf(english[key]).other);
        const found = placeholders(text);
        // A form for a single number may spell it out. So may one that also covers 0, where the English does.
        const isSpelled = category === "one" && !english[key].one.includes("{n}");
        const counts = numbers[category]?.filter((n) => n > 0 || !isSpelled);
        if (category !== "other" && counts?.length === 1) found.add("{n}");
        assert.deepEqual(found, expected, `${key}, ${category}`);
      }
    });

    test("has a form for each plural category", () => {
      const expected = new Set([...Object.keys(numbers), "other"]);
      for (const [key, message] of Object.entries(english)) {
        if (typeof message !== "string") assert.deepEqual(new Set(Object.keys(messages[key])), expected, key);
      }
    });

    test("has thirty different animals, each with a clue of its own", () => {
      assert.equal(animals.entries.length, 30);
      assert.equal(new Set(animals.entries.map(([word]) => bare(word))).size, 30);
      assert.equal(new Set(animals.entries.map(([, clue]) => clue)).size, 30);
    });

    test("has single words and short clues", () => {
      for (const [word, clue] of animals.entries) {
        assert.match(word, /^\p{L}[\p{L}\p{M}]*$/u);
        assert.doesNotMatch(word, /(?=\p{M})\p{scx=Arabic}/u, "Arabic is played without vowel marks");
        assert.equal(word, word.normalize());
        assert.match(clue, /^\p{L}.{3,38}$/u);
      }
    });

    test("gives no animal away", () => {
      assert.deepEqual(animals.entries.filter(givesAway), []);
    });
  });
}
