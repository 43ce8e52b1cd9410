// Splits an export whose separator is known into rows, a slice at a time.
import Papa from "papaparse";
import { type Pace, pause } from "../../platform/slices.ts";
import { split, unquoted } from "../text.ts";

/** About a frame of the screen, when each row has HTML to be parsed. */
const rowsAtOnce = 500;

export interface Dialect {
  delimiter: string;
  newline: "\n" | "\r" | "\r\n";
  /** A row that begins with this, outside quotes, is passed over. */
  comments?: string;
}

/** Visits each row that holds anything, with the line that it starts on. */
export async function visitRows(
  text: string,
  dialect: Dialect,
  visit: (cells: string[], line: number) => void,
  { signal, onProgress }: Pace,
): Promise<void> {
  split(text, dialect.newline); // Refuses too many lines before any is parsed.
  const breaksIn = (piece: string): number => piece.split(dialect.newline).length - 1;
  let [at, linesRead, rowsRead] = [0, 0, 0];
  let hasQuoting = true;
  while (at < text.length) {
    const start = at;
    Papa.parse<string[]>(text.slice(start), {
      ...dialect,
      fastMode: false,
      quoteChar: hasQuoting ? '"' : "\0",
      step({ data, errors, meta }, parser) {
        // Someone has edited the file by hand, and a quote left open must not swallow the rows below it.
        if (errors.length && hasQuoting) {
          hasQuoting = false;
          return parser.abort();
        }
        const written = text.slice(at, start + meta.cursor);
        const whole = data.join("");
        at += written.length;
        linesRead += breaksIn(written);
        const cells = hasQuoting ? data : data.map(unquoted);
        if (whole) visit(cells, linesRead - breaksIn(whole) + (written.endsWith(dialect.newline) ? 0 : 1));
        if (++rowsRead % rowsAtOnce === 0) parser.abort();
      },
      complete({ meta }) {
        if (!meta?.aborted) at = text.length;
      },
    });
    onProgress?.(at / text.length);
    await pause();
    signal?.throwIfAborted();
  }
}
