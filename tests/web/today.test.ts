// The date that the page gives the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { today } from "../../web/platform/today.ts";

const march28 = 20_540;

for (const zone of ["Europe/London", "Pacific/Auckland", "America/Los_Angeles"]) {
  test(`in ${zone} each date is one more than the last, from its first minute to its last, all year`, () => {
    process.env.TZ = zone;
    for (let days = 0; days < 365; days++) {
      assert.equal(today(new Date(2026, 2, 28 + days, 0, 0)), march28 + days);
      assert.equal(today(new Date(2026, 2, 28 + days, 23, 59)), march28 + days);
    }
  });
}
