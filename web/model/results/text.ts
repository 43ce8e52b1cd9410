// A result as one piece of text: a mark, the version, the length of the rest, the deflated JSON, and a checksum.
// The mark and the length let find.ts cut it out of any other text.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { bytesOf } from "../../../wasm/js/base64.ts";
import { hashOf } from "../handout/hash.ts";
import { checked, Unreadable } from "../handout/pack.ts";
import { mostTries, type Result, resultSchema, resultVersion } from "./result.ts";

export const resultsRoute = "results";
export const mark = "unsolvedResult";

/** For the JSON, and also for its packed form. */
const mostBytes = 1_000_000;

/** Deflate packs about a thousand to one at best, so a step of this many bytes cannot go far past the limit. */
const inflateStep = 1024;

/** fflate does not verify zlib's own checksum. This one also ends the text in a letter or digit, as links should. */
const checksumLength = 7;
const checksumOf = (base64: string): string => hashOf(base64).toString(36).padStart(checksumLength, "0");

const rowsSchema = v.looseObject({ tries: v.array(v.array(v.unknown())) });

/** Throws Unreadable if it is more than could be read again. */
export function packResult({ name, tries, ...facts }: Result): string {
  const rows = tries.map(({ word, isRight, typed, prompt, hadHelp }) => [word, isRight, typed, prompt, hadHelp]);
  // The name comes first, so that it can still be read when the end is lost.
  const json = strToU8(JSON.stringify({ name, ...facts, tries: rows }));
  const binary = strFromU8(deflateSync(json, { level: 9 }), true);
  const base64 = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const body = base64 + checksumOf(base64);
  if (tries.length > mostTries || Math.max(json.length, body.length) > mostBytes) throw new Unreadable("too-large");
  return `${mark}${resultVersion}.${body.length}.${body}`;
}

/** A link to Class results if the page has an address. Throws Unreadable if it is more than could be read again. */
export const resultText = (result: Result, address?: string): string =>
  (address ? `${address}#/${resultsRoute}/` : "") + packResult(result);

/** The body as far as it goes, and the length that it should have, from the text after a mark. Throws Unreadable. */
export function bodyAfterMark(text: string): { body: string; length: number } {
  const [, version, length, body = ""] = /^(\d{1,4})\.(?:(\d{1,9})\.([\w-]*))?/.exec(text) ?? [];
  if (Number(version) > resultVersion) throw new Unreadable("newer");
  if (Number(version) !== resultVersion || !length) throw new Unreadable("damaged");
  if (Number(length) > mostBytes) throw new Unreadable("too-large");
  return { body: body.slice(0, Number(length)), length: Number(length) };
}

/** Hands over the JSON piece by piece, as far as it can be read. Throws Unreadable. */
function inflate(base64: string, step: number, take: (json: string) => void): void {
  const decoder = new TextDecoder();
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    if (size > mostBytes) throw new Unreadable("too-large");
    take(decoder.decode(chunk, { stream: true }));
  });
  const bytes = orDamaged(() => bytesOf(base64.replaceAll("-", "+").replaceAll("_", "/")));
  for (let at = 0; at < bytes.length; at += step) orDamaged(() => inflater.push(bytes.subarray(at, at + step)));
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("damaged");
  }
}

/** Checks all of it, or throws Unreadable. `size` is the length of its JSON. */
export function unpackBody(body: string): { result: Result; size: number } {
  const base64 = body.slice(0, -checksumLength);
  if (base64 + checksumOf(base64) !== body) throw new Unreadable("damaged");
  let json = "";
  inflate(base64, inflateStep, (more) => {
    json += more;
  });
  const { tries: rows, ...facts } = checked(
    orDamaged(() => JSON.parse(json)),
    rowsSchema,
  );
  if (rows.length > mostTries) throw new Unreadable("too-large");
  const tries = rows.map(([word, isRight, typed, prompt, hadHelp]) => ({ word, isRight, typed, prompt, hadHelp }));
  return { result: checked({ ...facts, tries }, resultSchema), size: json.length };
}

/** The pupil's name at the start of a damaged body, if that much is sound. */
export function nameInBody(body: string): string | undefined {
  const start = body.slice(0, Math.min(400, body.length - (body.length % 4)));
  let json = "";
  try {
    inflate(start, 32, (more) => {
      json += more;
    });
  } catch {
    // What came before the damage is in `json`.
  }
  return /^\{"name":"([^"\\]{1,100})","/.exec(json)?.[1];
}
