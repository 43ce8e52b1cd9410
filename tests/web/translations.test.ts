// Checks every translation against the English messages.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { languageOf, messagesOf, translatedTags as tags, topicsOf } from "../../web/builder/translations.ts";
import * as listedTopics from "../../web/languages/tools-topics.ts";

const web = fileURLToPath(new URL("../../web/", import.meta.url));
const english = await messagesOf("en");
const englishTopics = await topicsOf("en");

const formsOf = (message) => (typeof message === "string" ? { other: message } : message);
const placeholders = (text) => new Set(text.match(/\{[^{}]*\}|[{}]/g));

/** The whole numbers of each plural category, from a range in which every language's rules have begun to repeat. */
function numbersByCategory(tag) {
  const rules = new Intl.PluralRules(tag);
  return Object.groupBy(Array(1100).keys(), (n) => rules.select(n));
}

/** What the type checker says of these messages as the topic `scramble`, under the page's own settings. */
function typeCheck(messages) {
  const project = mkdtempSync(join(tmpdir(), "unsolved-translation-"));
  try {
    writeFileSync(
      join(project, "language.ts"),
      `import type { Translated } from ${JSON.stringify(join(web, "languages/language.ts"))};
       export const messages: Translated<"scramble"> = ${JSON.stringify(messages)};`,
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

test("the type checker accepts a whole topic, and names a message that is missing or extra", () => {
  const { scramble } = englishTopics;
  const whole = typeCheck(scramble);
  assert.equal(whole.status, 0, whole.stdout);
  assert.match(typeCheck({ ...scramble, shuffle: undefined }).stdout, /Property 'shuffle' is missing/);
  assert.match(typeCheck({ ...scramble, shufle: "Mix" }).stdout, /known properties.*shufle/);
});

test("every English topic is in play-topics.ts or tools-topics.ts", () => {
  assert.deepEqual(Object.keys(listedTopics).sort(), Object.keys(englishTopics).sort());
});

test("no key is in two topics", () => {
  const topicOf = new Map();
  for (const [topic, messages] of Object.entries(englishTopics)) {
    for (const key of Object.keys(messages)) {
      assert.ok(!topicOf.has(key), `"${key}" is in both ${topicOf.get(key)}.ts and ${topic}.ts`);
      topicOf.set(key, topic);
    }
  }
});

for (const tag of tags) {
  const [language, topics, messages] = await Promise.all([languageOf(tag), topicsOf(tag), messagesOf(tag)]);
  const numbers = numbersByCategory(tag);
  const forms = Object.entries(messages).flatMap(([key, message]) =>
    Object.entries(formsOf(message)).map(([category, text]) => ({ key, category, text })),
  );

  describe(tag, () => {
    test("has the English topics, each with the English keys", () => {
      for (const topic of Object.keys({ ...englishTopics, ...topics })) {
        assert.ok(topics[topic], `${tag}/${topic}.ts is missing, or does not export "${topic}"`);
        assert.ok(englishTopics[topic], `en/${topic}.ts is missing`);
        assert.deepEqual(Object.keys(topics[topic]).sort(), Object.keys(englishTopics[topic]).sort());
      }
    });

    test("has no empty text", () => {
      for (const { key, text } of forms) assert.match(text, /\p{L}/u, key);
      assert.match(language.name, /\p{L}/u);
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
  });
}
