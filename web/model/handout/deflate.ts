// Compresses with a library and not with the platform, whose bytes differ between browsers and versions of Node.
// The packed text seeds a handout's puzzles, so the same lists must pack the same everywhere.
import { Zlib } from "fflate";

/** The page gets a turn after each slice. Another size would give other bytes. */
const sliceBytes = 2 ** 17;

/** In zlib's format. */
export async function deflate(bytes: Uint8Array): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  const stream = new Zlib({ level: 9, mem: 8 }, (chunk) => chunks.push(chunk));
  for (let at = 0; at < bytes.length; at += sliceBytes) {
    if (at > 0) await new Promise((resume) => setTimeout(resume));
    stream.push(bytes.subarray(at, at + sliceBytes), at + sliceBytes >= bytes.length);
  }
  return chunks;
}
