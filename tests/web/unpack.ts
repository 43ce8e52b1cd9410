// Undoes builder/packing.ts, as the page does.
import { lzmaDecoder } from "../../web/platform/page/lzma.ts";

export function unpackParts(pieces) {
  const decode = lzmaDecoder();
  let start = 0;
  return pieces.flatMap(({ name, content }) => {
    const [size, base64] = content.split(".");
    const { output } = decode(Buffer.from(base64, "base64"), Number(size));
    if (!name) return [];
    const bytes = Buffer.from(output.subarray(start));
    start = output.length;
    return { name, bytes };
  });
}

/** The text of every script in the built page. */
export function scriptsIn(html) {
  const [, loader] = /data-part="loader">(.*?)<\/script>/s.exec(html);
  const packed = Array.from(html.matchAll(/data-part="([^"]*)">(\d+\.[^<]*)/g), ([, name, content]) => ({
    name,
    content,
  }));
  return [loader, ...unpackParts(packed).flatMap(({ name, bytes }) => (name.endsWith(".js") ? String(bytes) : []))];
}
