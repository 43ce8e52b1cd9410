// Undoes builder/packing.ts, as the page does.
import { lzmaDecoder } from "../../web/platform/page/lzma.ts";

export function unpackParts(parts) {
  const decode = lzmaDecoder();
  return parts.map(({ name, content }) => {
    const [size, base64] = content.split(".");
    return { name, bytes: Buffer.from(decode(Buffer.from(base64, "base64"), Number(size)).output) };
  });
}

/** The text of every script in the built page. */
export function scriptsIn(html) {
  const [, shell] = /data-part="shell">(.*?)<\/script>/s.exec(html);
  const packed = Array.from(html.matchAll(/data-part="([^"]*)">(\d+\.[^<]*)/g), ([, name, content]) => ({
    name,
    content,
  }));
  return [shell, ...unpackParts(packed).flatMap(({ name, bytes }) => (name.endsWith(".js") ? String(bytes) : []))];
}
