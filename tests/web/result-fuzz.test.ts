// Throws sound, damaged and forged results at the code that finds them.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { resultsIn } from "../../web/model/results/find.ts";
import { packResult, resultText } from "../../web/model/results/text.ts";
import { game, jsonDamage, language, text, textDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { asSent, forgedResult, resultBy, wrapped } from "./result-support.ts";

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const firstTry = record({
  word: text.filter(Boolean),
  isRight: fc.boolean(),
  typed: text,
  prompt: fc.constantFrom("none", "hear", "clue", "look"),
  hadHelp: fc.boolean(),
});
const result = record({
  name: text,
  list: record({ key: fc.constant("k1"), title: text, language }),
  game,
  isTest: fc.boolean(),
  tries: fc.array(firstTry, { maxLength: 20 }),
}).map((changes) => resultBy(changes.name, changes));

fuzz(200, {
  "results come back out of any text, however it is wrapped": fc.asyncProperty(
    fc.array(fc.tuple(text, result), { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 1, max: 100 }),
    fc.constantFrom("\n", "\n> ", "=\r\n", "<wbr>"),
    async (messages, width, lineBreak) => {
      const chat = messages.map(([chatter, sent]) => chatter + resultText(sent, "https://example.org/")).join("");
      assert.deepEqual(await resultsIn(wrapped(chat, width, lineBreak)), {
        results: messages.map(([, sent]) => sent),
        unreadable: [],
      });
    },
  ),

  "a damaged result is never misread, and never costs its neighbours": fc.asyncProperty(
    result,
    textDamage(fc.oneof(fc.stringMatching(/^[\w.%=-]{0,4}$/), text)),
    async (sent, damage) => {
      const other = resultBy("Ana");
      const { results } = await resultsIn(packResult(other) + damage(packResult(sent)) + packResult(other));
      assert.deepEqual(results, results.length === 3 ? [other, sent, other] : [other, other]);
    },
  ),

  "a forged result is refused, or can be handed in again": fc.asyncProperty(
    result,
    jsonDamage,
    async (sent, damage) => {
      const { results, unreadable } = await resultsIn(forgedResult(damage(asSent(sent))));
      assert.equal(results.length + unreadable.length, 1);
      assert.deepEqual((await resultsIn(results.map(packResult).join())).results, results);
    },
  ),
});
