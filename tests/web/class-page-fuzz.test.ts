// Throws sound and damaged class pages at the code that takes their lists back out.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { assemblePage } from "../../web/platform/page/assemble.ts";
import { forgedHandout, handout, text, textDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { asReceived, assertPlayable, handoutOf, page, send, unlessRefused } from "../fuzz/playing.ts";

/** Its script names the data block, as the real one does. */
const parts = [
  { name: "first", kind: "style", content: "p{}" },
  { name: "copy", kind: "text", content: String(page.handoutIn) },
];
const pageWith = (data) => assemblePage({ policy: "", icon: "", parts }, data);

fuzz(50, {
  "a class page gives back its handout, or if it is damaged is refused": fc.asyncProperty(
    handout,
    fc.option(text, { nil: undefined }),
    textDamage(),
    async (sent, address, damage) => {
      assert.equal(page.handoutIn(pageWith({ address })), undefined);
      const html = pageWith({ address, handout: await send(sent) });
      assert.equal(html.match(/<\/script|<!--/gi).length, 2);
      assert.deepEqual(handoutOf(await page.unpackHandout(page.handoutIn(html))), asReceived(sent));
      const lists = await unlessRefused(page.unpackHandout(page.handoutIn(damage(html)) ?? ""));
      if (lists) assert.deepEqual(handoutOf(lists), asReceived(sent));
    },
  ),

  "a forged class page is refused, or can be played": fc.asyncProperty(forgedHandout(), async (forged) => {
    const found = page.handoutIn(pageWith({ handout: forged }));
    for (const list of (await unlessRefused(page.unpackHandout(found))) ?? []) await assertPlayable(list);
  }),
});
