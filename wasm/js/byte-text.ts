// Bytes as text, with one character for each. Unlike base64, such text gzips almost as well as the bytes themselves.
// The text begins with its key: the character for each of the 256 values, in order.

const values = 256;
const lastCharacter = 0x1ff;

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** The commonest values get ASCII, which is shortest in UTF-8. None gets a control or "<", which HTML could damage. */
export function textOfBytes(bytes: Uint8Array): string {
  const characters = String.fromCharCode(...range(0x20, 0x7e), ...range(0x100, lastCharacter)).replace("<", "");
  const all = range(0, values - 1);
  const counts = all.map(() => 0);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  const commonestFirst = [...all].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const key = all.map((value) => characters[commonestFirst.indexOf(value)]);
  return key.join("") + Array.from(bytes, (byte) => key[byte]).join("");
}

export function bytesOfText(text: string): Uint8Array<ArrayBuffer> {
  const valueFor = new Uint8Array(lastCharacter + 1);
  for (let value = 0; value < values; value++) valueFor[text.charCodeAt(value)] = value;
  const bytes = new Uint8Array(text.length - values);
  for (let i = 0; i < bytes.length; i++) bytes[i] = valueFor[text.charCodeAt(values + i)] ?? 0;
  return bytes;
}
