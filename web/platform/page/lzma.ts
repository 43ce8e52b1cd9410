// Decodes a raw LZMA stream a piece at a time. It makes the page a sixth smaller than gzip alone does.
// Browsers have no LZMA, and the libraries that we measured were at least four times this size or could not stop midway.
// The names and numbers are those of the format's specification, with lc = 3, lp = 0 and pb = 0.

/** Where each group of probabilities begins. */
const isMatch = 0;
const isRep0Long = 12;
const isRep = 24;
const isRepG0 = 36;
const isRepG1 = 48;
const isRepG2 = 60;
const distanceSlots = 72;
const shortDistances = 328;
const alignedBits = 456;
const matchLengths = 472;
const repLengths = 746;
const literals = 1020;

const longestMatch = 273;

/** Goes on with `input` until it has `size` more bytes. `output` is all so far, and `taken` how much input they needed. */
export type Decode = (input: Uint8Array, size: number) => { output: Uint8Array<ArrayBuffer>; taken: number };

/** Damaged input gives wrong bytes, and never an endless loop. */
export function lzmaDecoder(): Decode {
  /** All that has been decoded, since a match may refer to any of it. */
  let output = new Uint8Array();
  const probabilities = new Uint16Array(literals + 8 * 0x300).fill(1024);
  // The range and the code. As variables, numbers of 32 bits would be allocated on the heap at every step.
  const coder = new Uint32Array(2);
  const distances = [0, 0, 0, 0];
  let input: Uint8Array;
  let taken = 0;
  let length = 0;
  let state = 0;
  let handedOut = 0;

  function normalise(): number {
    if ((coder[0] as number) < 1 << 24) {
      coder[0] = (coder[0] as number) << 8;
      coder[1] = ((coder[1] as number) << 8) | (input[taken++] as number);
    }
    return coder[0] as number;
  }

  function bit(place: number): number {
    const probability = probabilities[place] as number;
    const bound = (normalise() >>> 11) * probability;
    if ((coder[1] as number) < bound) {
      coder[0] = bound;
      probabilities[place] = probability + ((2048 - probability) >> 5);
      return 0;
    }
    (coder[0] as number) -= bound;
    (coder[1] as number) -= bound;
    probabilities[place] = probability - (probability >> 5);
    return 1;
  }

  function directBit(): number {
    coder[0] = normalise() >>> 1;
    if ((coder[1] as number) < coder[0]) return 0;
    (coder[1] as number) -= coder[0];
    return 1;
  }

  function tree(start: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(start + node);
    return node - (1 << bits);
  }

  function reverseTree(start: number, bits: number): number {
    const value = tree(start, bits);
    let reversed = 0;
    for (let place = 0; place < bits; place++) reversed = 2 * reversed + ((value >> place) & 1);
    return reversed;
  }

  function literal(): number {
    const start = literals + 0x300 * ((output[length - 1] ?? 0) >> 5);
    // After a match, the byte that would have continued it is part of the context, until a bit differs from it.
    let expected = output[length - (distances[0] as number) - 1] ?? 0;
    let offset = state < 7 ? 0 : 0x100;
    let node = 1;
    while (node < 0x100) {
      expected <<= 1;
      const found = bit(start + offset + (expected & offset) + node);
      offset &= found ? expected : ~expected;
      node = 2 * node + found;
    }
    return node;
  }

  /** Less the shortest length, which is 2. */
  function matchLength(start: number): number {
    if (!bit(start)) return tree(start + 2, 3);
    return bit(start + 1) ? 16 + tree(start + 18, 8) : 8 + tree(start + 10, 3);
  }

  function distance(lengthOfMatch: number): number {
    const slot = tree(distanceSlots + 64 * Math.min(lengthOfMatch, 3), 6);
    if (slot < 4) return slot;
    let bits = (slot >> 1) - 1;
    let value = 2 | (slot & 1);
    if (slot < 14) return (value << bits) + reverseTree(shortDistances + (value << bits) - slot, bits);
    for (; bits > 4; bits--) value = 2 * value + directBit();
    return 16 * value + reverseTree(alignedBits, 4);
  }

  /** Puts its distance first among the recent ones, and returns its length. */
  function match(): number {
    const wasLiteral = state < 7;
    if (!bit(isRep + state)) {
      const found = matchLength(matchLengths);
      distances.pop();
      distances.unshift(distance(found));
      state = wasLiteral ? 7 : 10;
      return found + 2;
    }
    if (bit(isRepG0 + state)) {
      distances.unshift(...distances.splice(bit(isRepG1 + state) ? 2 + bit(isRepG2 + state) : 1, 1));
    } else if (!bit(isRep0Long + state)) {
      state = wasLiteral ? 9 : 11;
      return 1;
    }
    state = wasLiteral ? 8 : 11;
    return matchLength(repLengths) + 2;
  }

  return (bytes, size) => {
    const end = handedOut + size;
    const earlier = output;
    output = new Uint8Array(end + longestMatch);
    output.set(earlier);
    input = bytes;
    taken = 0;
    if (length === 0) {
      for (; taken < 5; taken++) coder[1] = ((coder[1] as number) << 8) | (input[taken] as number);
      coder[0] = -1;
    }
    while (length < end) {
      if (bit(isMatch + state)) {
        const stop = length + match();
        for (let from = length - (distances[0] as number) - 1; length < stop; ) output[length++] = output[from++] ?? 0;
      } else {
        output[length] = literal();
        length++;
        state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      }
    }
    handedOut = end;
    return { output: output.subarray(0, end), taken };
  };
}
