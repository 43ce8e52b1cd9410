// What happens to text on its way into the engine, and to a failure on its way out.
import type { ErrorCode, Reply } from "./types.ts";

export class EngineError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode) {
    super(code);
    this.code = code;
  }
}

export function read<T>(reply: Reply<T>): T {
  const value = JSON.parse(reply);
  if (value.error) throw new EngineError(value.error);
  return value;
}

/** `toWellFormed`, which Chrome 109 lacks. With the `u` flag, only a lone surrogate is in this range. */
export const wellFormed = (text: string): string => text.replace(/[\uD800-\uDFFF]/gu, "\uFFFD");

/** Past every limit of the core, which will refuse the text; copying more of it would only be slow. */
const longestWorthCopying = 2 ** 17;

/** Well formed, because in Embind a lone surrogate swallows the character after it. */
export function inbound(text: string): string {
  return wellFormed(text.slice(0, longestWorthCopying));
}

/** A null ends each field of a batch. Within a text it would count as a space anyway. */
export const field = (text: string): string => `${inbound(text).replaceAll("\0", " ")}\0`;
