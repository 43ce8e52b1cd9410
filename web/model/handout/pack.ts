// A value as text for a link or a file: its version, a dot, its JSON deflated and in URL-safe base64, and `z`.
// That hides the words from a glance at the address or the source. It is no secret from anyone who tries.

import { type GenericSchema, safeParse } from "valibot";
import { bytesOf } from "../../../wasm/js/base64.ts";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";

/** The largest list, with room for JSON's quotes and brackets. */
const maxPackedBytes = 2 * maxListBytes;

export class Unreadable extends Error {
  readonly reason: "damaged" | "newer" | "too-large" | "too-many";

  constructor(reason: Unreadable["reason"]) {
    super(reason);
    this.reason = reason;
  }
}

export async function pack(version: number, value: unknown): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(value));
  if (json.length > maxPackedBytes) throw new Unreadable("too-large");
  // Loaded only now, because a pupil who opens a link has no use for it.
  const { deflate } = await import("./deflate.ts");
  let binary = "";
  for (const bytes of await deflate(json))
    for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  // The closing letter keeps chat programs from taking a final - or _ for punctuation.
  return `${version}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** Fed a little at a time, because a browser inflates whatever it is given in one go, even to gigabytes. */
function inflateWithinLimit(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  let fed = 0;
  let inflated = 0;
  const stream = new ReadableStream<BufferSource>({
    pull(source) {
      if (fed >= bytes.length) return source.close();
      source.enqueue(bytes.subarray(fed, fed + 4096));
      fed += 4096;
    },
  });
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, sink) {
      inflated += chunk.length;
      if (inflated > maxPackedBytes) throw new Unreadable("too-large");
      sink.enqueue(chunk);
    },
  });
  return new Response(stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json().catch(() => {
    throw new Unreadable(inflated > maxPackedBytes ? "too-large" : "damaged");
  });
}

export interface Unpacked {
  /** The packed text alone, without whatever was stuck to its end. */
  packed: string;
  version: number;
  value: unknown;
}

/**
 * Ignores what follows the closing letter, where mail and chat programs add punctuation and tracking codes. Deflate's
 * checksum catches a text that was cut short or changed. Throws Unreadable.
 */
export async function unpack(text: string, latestVersion: number): Promise<Unpacked> {
  if (text.length > maxPackedBytes) throw new Unreadable("too-large");
  const [packed, written, base64 = ""] = /^([1-9]\d*)\.([\w-]+)z/.exec(text) ?? [];
  const version = Number(written);
  if (version > latestVersion) throw new Unreadable("newer");
  if (!packed || base64.length % 4 === 1) throw new Unreadable("damaged");
  const value = await inflateWithinLimit(bytesOf(base64.replaceAll("-", "+").replaceAll("_", "/")));
  return { packed, version, value };
}

/** Throws Unreadable unless the value fits the schema. */
export function checked<T>(value: unknown, schema: GenericSchema<unknown, T>): T {
  const result = safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new Unreadable("damaged");
  return result.output;
}
