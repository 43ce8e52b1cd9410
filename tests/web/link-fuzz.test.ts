// Throws sound, damaged and forged links at the code that opens them.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { forgedHandout, handout, jsonDamage, language, packed, text, textDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { asReceived, assertPlayable, handoutOf, page, send, unlessRefused } from "../fuzz/playing.ts";

const base64 = fc.stringMatching(/^[\w.%=-]{0,4}$/);

fuzz(50, {
  "a link gives back its handout, or if it is damaged is refused": fc.asyncProperty(
    handout,
    textDamage(fc.oneof(base64, text)),
    async (sent, damage) => {
      const link = await send(sent);
      assert.match(link, /^[\w.-]+$/);
      assert.deepEqual(handoutOf(await page.unpackHandout(link)), asReceived(sent));
      const lists = await unlessRefused(page.unpackHandout(damage(link)));
      if (lists) assert.deepEqual(handoutOf(lists), asReceived(sent));
    },
  ),

  "a forged handout is refused, or can be played": fc.asyncProperty(forgedHandout(), async (link) => {
    for (const list of (await unlessRefused(page.unpackHandout(link))) ?? []) await assertPlayable(list);
  }),

  "a friend's phrase, forged or not, is refused or can be played": fc.asyncProperty(
    fc.record({ phrase: text, language }),
    fc.oneof(jsonDamage, fc.constant(JSON.stringify)),
    async (sent, write) => {
      const opened = await unlessRefused(page.unpackPhrase(packed(write(sent))));
      if (opened)
        await assertPlayable({ title: "", language: opened.language, entries: [{ word: opened.phrase, clue: "" }] });
    },
  ),
});
