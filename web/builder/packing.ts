// Compresses parts of the page as one LZMA stream, so that each gains from all that came before it.
import { execFileSync } from "node:child_process";
import type { Part } from "../platform/page/assemble.ts";
import { lzmaDecoder } from "../platform/page/lzma.ts";

export interface RawPart {
  name: string;
  bytes: Uint8Array;
}

const encoder = `
import lzma, sys
settings = dict(id=lzma.FILTER_LZMA1, preset=9 | lzma.PRESET_EXTREME, dict_size=1 << 22, lc=3, lp=0, pb=0)
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=[settings]))`;

/** With liblzma, through the Python that Emscripten needs anyway. Node has no LZMA. */
const compress = (input: Buffer): Buffer =>
  execFileSync(process.env.EMSDK_PYTHON || "python3", ["-c", encoder], { input, maxBuffer: Infinity });

/** A browser can unpack one piece while the next downloads, and is held up by none for long. */
const pieceLength = 24_000;

/** Only the last piece has the part's name. */
function piecesOf({ name, bytes }: RawPart): RawPart[] {
  if (bytes.length <= pieceLength) return [{ name, bytes }];
  const rest = piecesOf({ name, bytes: bytes.subarray(pieceLength) });
  return [{ name: "", bytes: bytes.subarray(0, pieceLength) }, ...rest];
}

/** Each piece gets its size, a dot, and in base64 just the slice of the stream that decodes to it. */
export function packParts(parts: RawPart[]): Part[] {
  let stream = compress(Buffer.concat(parts.map(({ bytes }) => bytes)));
  const decode = lzmaDecoder();
  return parts.flatMap(piecesOf).map(({ name, bytes }) => {
    const { output, taken } = decode(stream, bytes.length);
    if (Buffer.compare(output.subarray(-bytes.length), bytes) !== 0)
      throw new Error("A part does not unpack as it was packed.");
    const slice = stream.subarray(0, taken);
    stream = stream.subarray(taken);
    return { name, kind: "text", content: `${bytes.length}.${slice.toString("base64")}` };
  });
}
