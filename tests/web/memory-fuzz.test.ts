// Damages each stored part of a player's memory, and opens Review and progress on what is left.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { jsonDamage } from "../fuzz/arbitraries.ts";
import { fuzz } from "../fuzz/check.ts";
import { stored } from "../fuzz/page-modules.ts";
import { animals, example, keep, monday, setDay } from "./memory-support.ts";
import { freshBrowser } from "./tabs.ts";

const tab = await freshBrowser();
const list = await keep(tab, animals);
const words = animals.entries.map(({ word }) => word);

fuzz(200, {
  "one damaged record of memory costs no other word its history": fc.asyncProperty(
    fc.nat(example.belongings.length),
    jsonDamage,
    async (which, damage) => {
      const damaged = (value) => JSON.parse(damage(value) || "null");
      await tab.removeAllBelongings("");
      await tab.keepBelongings(
        "",
        example.belongings.map(([kind, key, value], place) => [kind, key, place === which ? damaged(value) : value]),
      );
      const isQueueDamaged = which === example.belongings.length;
      stored.set("unsolved:attempts", (isQueueDamaged ? damage : JSON.stringify)(example.attempts));
      stored.set("unsolved:game:review:spell", '{"version":2,"state":"","isFinished":false,"playedAt":0}');
      setDay(monday);

      const progress = await tab.progressOn(list, "", await tab.memoryOf(""));
      assert.deepEqual(
        Object.values(progress)
          .flatMap((stage) => stage.map(({ word }) => word))
          .sort(),
        words.toSorted(),
      );
      assert.ok(progress.new.length <= 2);
      const asked = await (await tab.openSitting("", "Review")).entries();
      assert.ok(asked.length > 0 && asked.every(({ word }) => words.includes(word)));
    },
  ),
});
