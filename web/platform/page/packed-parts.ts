// Unpacks what builder/packing.ts has packed: one stream, in pieces, of which each part's last bears its name.
import { bytesOf } from "../../../wasm/js/base64.ts";
import { pause } from "../slices.ts";
import { showDamage } from "./damage.ts";
import { lzmaDecoder } from "./lzma.ts";

const decode = lzmaDecoder();
let piecesTaken = 0;
let unpacked: Uint8Array<ArrayBuffer> = new Uint8Array();
let endOfLastPart = 0;

/** Where each whole part lies in `unpacked`. A script has a name for each of its chunks. */
const ranges = new Map<string, [start: number, end: number]>();

const isLoading = (): boolean => document.readyState === "loading";

/** Until the parser has added something, or has reached the end. */
function moreOfTheFile(): Promise<unknown> {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => resume(observer.disconnect()));
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", resume, { once: true });
  });
}

/** False if there is no next piece yet. One has arrived whole once anything follows it. */
function takePiece(): boolean {
  const piece = document.querySelectorAll<HTMLElement>('[data-part][type="text/plain"]')[piecesTaken];
  if (!piece?.nextSibling) return false;
  const [size, base64 = ""] = piece.textContent.split(".");
  unpacked = decode(bytesOf(base64), Number(size)).output;
  piecesTaken++;
  if (piece.dataset.part) {
    for (const name of piece.dataset.part.split(" ")) ranges.set(name, [endOfLastPart, unpacked.length]);
    endOfLastPart = unpacked.length;
  }
  return true;
}

/** Undefined if the part has not been unpacked yet. */
export function unpackedPart(name: string): Uint8Array<ArrayBuffer> | undefined {
  const range = ranges.get(name);
  return range && unpacked.subarray(...range);
}

/** Unpacks all that lies before the part too, each piece as it arrives. */
export async function unpackPart(name: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    for (;;) {
      const part = unpackedPart(name);
      if (part) return part;
      if (takePiece()) {
        // Once the file is here a game may be on screen, and its keys must not wait while the rest is unpacked.
        if (!isLoading()) await pause();
      } else if (isLoading()) await moreOfTheFile();
      else throw new Error(`The file has lost its part ${name}.`);
    }
  } catch (error) {
    showDamage();
    throw error;
  }
}
