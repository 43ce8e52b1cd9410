// Finds the parts that builder/packing.ts has packed, as they arrive, and unpacks them.
import { bytesOf } from "../../../wasm/js/base64.ts";
import { showDamage } from "./damage.ts";
import { lzmaDecoder } from "./lzma.ts";

const decode = lzmaDecoder();
const unpacked: Uint8Array<ArrayBuffer>[] = [];

const allParts = (): Element[] => [...document.querySelectorAll('[data-part][type="text/plain"]')];

/** A part is named for the chunks that it holds. */
const partWith = (name: string): Element | null => document.querySelector(`[data-part~="${name}"]`);

/** On a slow network a part may still be on its way. It has arrived whole once anything follows it. */
export const isOnItsWay = (name: string): boolean => document.readyState === "loading" && !partWith(name)?.nextSibling;

/** Until the parser has added something, or has reached the end. */
export function moreOfTheFile(): Promise<unknown> {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => resume(observer.disconnect()));
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", resume, { once: true });
  });
}

/** The parts are one stream, so all that lie before it are unpacked too. Empty if the file has lost it. */
export function unpackPart(name: string): Uint8Array<ArrayBuffer> {
  const parts = allParts();
  const place = parts.indexOf(partWith(name) as Element);
  try {
    for (const part of parts.slice(unpacked.length, place + 1)) {
      const [size, base64 = ""] = part.textContent.split(".");
      unpacked.push(decode(bytesOf(base64), Number(size)).output);
    }
  } catch (error) {
    showDamage();
    throw error;
  }
  return unpacked[place] ?? new Uint8Array();
}
