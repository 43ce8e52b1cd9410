// How large tiles and keys can be in the room that they have.
import type { Size } from "../ui/use-size.ts";

/** In pixels, with the gap around a tile. Below this a word breaks across lines rather than shrink. */
export const smallestCell = 15;
/** In cells. The style sheets draw the same. */
const wordGap = 0.5;
const lineHeight = 1.18;

function linesFor(wordWidths: readonly number[], lineWidth: number): number {
  let lines = 0;
  let used = Number.POSITIVE_INFINITY;
  for (const width of wordWidths) {
    const fitsOnLine = used + wordGap + width <= lineWidth;
    if (!fitsOnLine) lines += Math.ceil(width / Math.max(1, Math.floor(lineWidth)));
    used = fitsOnLine ? used + wordGap + width : width;
  }
  return lines;
}

const largestCell = ({ width, height }: Size): number => Math.floor(Math.min(height / lineHeight, width / 4.5, 220));

/** The largest cell at which words of these widths, in cells, fit with lines broken only between them. */
export function cellForWords(wordWidths: readonly number[], box: Size): number {
  let cell = Math.min(largestCell(box), Math.floor((box.width - 1) / Math.max(...wordWidths)));
  while (cell > smallestCell && linesFor(wordWidths, box.width / cell) * lineHeight * cell > box.height) cell--;
  return Math.max(cell, smallestCell);
}

/** The rows of equal length that make `count` cells largest. Fewer rows win unless more are clearly larger. */
export function gridFor(count: number, box: Size, smallest = smallestCell): { cell: number; columns: number } {
  let best = { cell: 0, columns: count };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const cell = Math.floor(Math.min(largestCell(box), (box.width - 1) / columns, box.height / rows / lineHeight));
    if (cell > best.cell * (best.cell < smallest ? 1 : 1.15)) best = { cell, columns };
  }
  return best.cell >= smallest ? best : { cell: smallest, columns: Math.max(1, Math.floor(box.width / smallest)) };
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** Shrinks a letter that is wider than its tile, as "igh" is, and many in Tamil or Burmese. Undefined for most. */
export function letterScale(letter: string): number | undefined {
  if (letter.length < 2 && letter < "\u0600") return undefined;
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return undefined;
  ruler.font = "bold 100px system-ui";
  return Math.min(1, 125 / ruler.measureText(letter).width);
}
