// Unpacks the wanted parts of a zip, and stops as soon as they outgrow the limit.
import { Unzip, UnzipInflate } from "fflate";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import { type Pace, pause } from "../../platform/slices.ts";
import { ImportProblem } from "../source.ts";

const maxUnpackedBytes = 2 * maxListBytes;
const maxParts = 2000;

/** Deflate packs about a thousand to one at best, so a step unpacks 4 MB at most. */
const packedStep = 4096;

/** Counts what really comes out, since the sizes that a zip states may be false. */
export async function unzipParts(packed: Uint8Array, wanted: RegExp, { signal }: Pace): Promise<Map<string, Blob>> {
  const chunksOf = new Map<string, BlobPart[]>();
  let bytes = 0;
  const unzip = new Unzip((part) => {
    if (!wanted.test(part.name)) return;
    const chunks: BlobPart[] = [];
    chunksOf.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      if (bytes > maxUnpackedBytes || chunksOf.size > maxParts) throw new ImportProblem("too-large");
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < packed.length; at += packedStep) {
    try {
      unzip.push(packed.subarray(at, at + packedStep), at + packedStep >= packed.length);
    } catch (error) {
      throw error instanceof ImportProblem ? error : new ImportProblem("damaged");
    }
    await pause();
    signal?.throwIfAborted();
  }
  return new Map([...chunksOf].map(([name, chunks]) => [name, new Blob(chunks)]));
}
