// The text in which the page and the package carry the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesOfText, textOfBytes } from "../../wasm/js/byte-text.ts";

const everyValue = Uint8Array.from({ length: 256 }, (_, value) => value);

test("any bytes come back as they were", () => {
  for (const bytes of [new Uint8Array(), everyValue, Uint8Array.of(255, 255, 0, 60, 13, 10, 255)]) {
    assert.deepEqual(bytesOfText(textOfBytes(bytes)), bytes);
  }
});

test("the text holds nothing that HTML or an editor would change", () => {
  const text = textOfBytes(everyValue);
  assert.doesNotMatch(text, /[<\p{C}\p{M}]|[^\S ]/u);
  assert.equal(text.normalize(), text);
});

test("the commonest values take one byte of UTF-8 each", () => {
  const size = (bytes) => Buffer.byteLength(textOfBytes(bytes));
  assert.equal(size(new Uint8Array(1000).fill(200)) - size(new Uint8Array()), 1000);
});
