// Runs fast-check properties: seeded and short, and then at random for as long as FUZZ_SECONDS asks.
import { test } from "node:test";
import * as fc from "fast-check";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** A test for each of the named properties, which share the time. */
export function fuzz(numRuns, properties) {
  const named = Object.entries(properties);
  for (const [name, property] of named) {
    test(name, async (context) => {
      const deadline = performance.now() + (seconds * 1000) / named.length;
      await fc.assert(property, { seed: 1, numRuns });
      let runs = numRuns;
      for (; performance.now() < deadline; runs += numRuns) await fc.assert(property, { numRuns });
      if (seconds) context.diagnostic(`${runs} runs`);
    });
  }
}
