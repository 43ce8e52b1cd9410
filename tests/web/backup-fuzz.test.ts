// Throws sound and damaged backups at the code that restores them.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { handout, jsonDamage, textDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { asHeld, assertPlayable, page, unlessRefused } from "../fuzz/playing.ts";

/** Every other list came by link. */
const backup = fc.tuple(handout, fc.nat(), fc.constantFrom(1, 2)).map(([{ lists, ...choices }, seed, version]) => ({
  format: "unsolved-backup",
  version,
  lists: lists.map((list, place) => ({
    version,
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
      const records = saved.lists.map((list) => ({ ...asHeld(list), version: 2 }));
      assert.deepEqual(await page.listsInBackup(JSON.stringify(saved)), records);
      const written = await page.backupOf(records);
      assert.deepEqual(await page.listsInBackup(written), records);
      await assertRefusedOrPlayable(damage(written));
    },
  ),

  "a backup with other values is refused, or can be played": fc.asyncProperty(backup, jsonDamage, (saved, damage) =>
    assertRefusedOrPlayable(damage(saved)),
  ),
});
