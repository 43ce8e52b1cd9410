// What the command prints: progress on standard output, and all that needs attention on standard error.
import { getSystemErrorMap } from "node:util";
import { withoutBidiControls } from "../platform/bidi.ts";

/** A file's name or a row could hold a line break, or a code that a terminal would obey. */
const asLine = (text: string): string => `${withoutBidiControls(text).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n`;

export const say = (text: string): void => void process.stdout.write(asLine(text));

export const warn = (text: string): void => void process.stderr.write(asLine(text));

// A reader that stops early, such as `head`, must not leave the folder half built.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** A system error is given in words, without Node's code and call. */
export function causeOf(error: unknown): string {
  const { errno = 0, message = String(error) } = error as NodeJS.ErrnoException;
  const words = getSystemErrorMap().get(errno)?.[1];
  return words ? `${words.charAt(0).toUpperCase()}${words.slice(1)}.` : message;
}

export const counted = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
