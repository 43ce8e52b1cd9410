// The page's own LZMA decoder, against what a library has encoded.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import * as fc from "fast-check";
import { packParts } from "../../web/builder/packing.ts";
import { lzmaDecoder } from "../../web/platform/page/lzma.ts";
import { unpackParts } from "./unpack.ts";

/** Runs drawn from a few pieces, so that there are matches of every kind, near and far, and across parts. */
const repetitive = fc
  .array(fc.uint8Array({ minLength: 1, maxLength: 400, size: "max" }), { minLength: 1, maxLength: 6 })
  .chain((pieces) => fc.array(fc.array(fc.constantFrom(...pieces), { minLength: 1 }), { minLength: 1, maxLength: 6 }))
  .map((parts) => parts.map((pieces, place) => ({ name: `part-${place}`, bytes: Buffer.concat(pieces) })));

test("each part unpacks from its own slice and those before it", () => {
  fc.assert(
    fc.property(repetitive, (parts) => assert.deepEqual(unpackParts(packParts(parts)), parts)),
    { seed: 1, numRuns: 25 },
  );
});

test("a long part goes in several pieces, and only the last has its name", () => {
  const parts = [{ name: "long", bytes: createHash("shake256", { outputLength: 60_000 }).digest() }];
  const pieces = packParts(parts);
  assert.deepEqual(
    pieces.map(({ name }) => name),
    ["", "", "long"],
  );
  assert.deepEqual(unpackParts(pieces), parts);
});

test("a part that repeats an earlier one costs almost nothing", () => {
  const noise = createHash("shake256", { outputLength: 5000 }).digest();
  const [first, second] = packParts(["first", "second"].map((name) => ({ name, bytes: noise })));
  assert.ok(second.content.length < first.content.length / 20, second.content);
});

test("damaged input ends, with as many bytes as were asked for", () => {
  fc.assert(
    fc.property(fc.uint8Array({ size: "large" }), (input) => lzmaDecoder()(input, 20_000).output.length === 20_000),
    { seed: 1, numRuns: 50 },
  );
});
