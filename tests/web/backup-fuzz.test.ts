// Throws sound and damaged backups at the code that restores them.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { handout, jsonDamage, textDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { asHeld, assertPlayable, page, unlessRefused } from "../fuzz/playing.ts";

/** Every other list came by link. */
const backup = fc.tuple(handout, fc.nat()).map(([{ lists, ...choices }, seed]) => ({
  format: "unsolved-backup",
  version: 1,
  lists: lists.map((list, place) => ({
    version: 1,
    changedAt: place,
    ...list,
    ...(place % 2 ? { id: `h1-${place}`, lesson: { ...choices, seed } } : { id: `u1-${place}` }),
  })),
}));

async function assertRefusedOrPlayable(text) {
  for (const list of (await unlessRefused(page.listsInBackup(text))) ?? []) await assertPlayable(list);
}

fuzz(50, {
  "a backup gives back its lists, and with damaged text is refused or can be played": fc.asyncProperty(
    backup,
    textDamage(),
    async (saved, damage) => {
      assert.deepEqual(await page.listsInBackup(JSON.stringify(saved)), saved.lists.map(asHeld));
      await assertRefusedOrPlayable(damage(JSON.stringify(saved)));
    },
  ),

  "a backup with other values is refused, or can be played": fc.asyncProperty(backup, jsonDamage, (saved, damage) =>
    assertRefusedOrPlayable(damage(saved)),
  ),
});
