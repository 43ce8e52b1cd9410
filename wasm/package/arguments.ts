// Checks what a caller passes. The wrong kind of value is a TypeError, and one that the rules refuse a RangeError.
import { EngineError, inbound } from "../js/boundary.ts";
import { maxAnswerCharacters, maxEntryCharacters, maxListBytes, maxWrongGuesses } from "../js/generated/facts.ts";
import type { ErrorCode } from "../js/types.ts";

const thousands = (number: number): string => String(number).replace(/\B(?=\d{3}$)/, ",");

const messages: Partial<Record<ErrorCode, string>> = {
  "too-long": `The text is past the limit of ${maxEntryCharacters} characters in a phrase or an entry, or ${thousands(maxAnswerCharacters)} in an answer.`,
  "list-too-long": `The list is past the limit of ${maxListBytes / 2 ** 20} MB.`,
  "empty-list": "The list has no entry with a letter.",
  "bad-language": "language must be a tag such as fr or pt_BR.",
  "bad-guess": "guess must be exactly one letter.",
  "bad-puzzle": "The puzzle does not belong to this phrase or list.",
  "bad-settings": `A setting is out of range. wrongGuesses must be from 1 to ${maxWrongGuesses}.`,
  "bad-save": "The save is damaged, or comes from a later release.",
};

/** Runs the call, and gives any refusal by the engine a message that names its cause. */
export function worded<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof EngineError ? new RangeError(messages[error.code] ?? error.code) : error;
  }
}

export function string(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string.`);
  return value;
}

/** A string without the byte-order mark that text from a file may begin with. */
export const text = (value: unknown, name: string): string => inbound(string(value, name)).replace(/^\uFEFF+/, "");

export function count(value: unknown, name: string): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 0) {
    throw new TypeError(`${name} must be a whole number, 0 or more.`);
  }
  return Math.min(value, 2 ** 31 - 1);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false.`);
  return value;
}

export function oneOf<Name extends string>(names: readonly Name[], value: unknown, name: string): Name {
  const given = string(value, name);
  const known = names.find((candidate) => candidate === given);
  if (known === undefined) throw new RangeError(`${name} must be one of: ${names.join(", ")}.`);
  return known;
}

/** Any integer will do, such as Date.now(); its low 32 bits count. */
export function seedFrom(value: unknown): number {
  if (typeof value !== "number" || !Number.isInteger(value)) throw new TypeError("seed must be a whole number.");
  return value >>> 0;
}
