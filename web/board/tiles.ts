// The engine's tiles as they are laid out, and as they are read aloud.
import type { TileView } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import type { Script } from "../model/lists/list.ts";

type Direction = Script["dir"];

/** L or R for a letter, by the way it runs; 1 for a digit; a dot for what may stand inside a number. */
function bidiClassOf({ kind, text, isRightToLeft }: TileView): string {
  if (/\p{Nd}/u.test(text)) return "1";
  if (kind === "sign" || kind === "space" || kind === "struck") return /^[.,:/]$/.test(text) ? "." : " ";
  return isRightToLeft ? "R" : "L";
}

/** The list's direction, unless every letter here runs the other way. */
export function directionOf(tiles: readonly TileView[], { dir }: Script): Direction {
  const classes = tiles.map(bidiClassOf);
  if (classes.includes("L") === classes.includes("R")) return dir;
  return classes.includes("R") ? "rtl" : "ltr";
}

/** A browser cannot order empty tiles, so what runs against the line is turned round here. */
const againstTheLine = { rtl: /L(?:[^R]*[L1])?|1(?:[1.]*1)?/g, ltr: /R(?:[^L1]*R)?/g };

/** The runs of tiles between spaces, in the order to lay them along a line of this direction. */
export function wordsOf(tiles: readonly TileView[], dir: Direction): TileView[][] {
  const line = [...tiles];
  for (const { index, 0: run } of tiles.map(bidiClassOf).join("").matchAll(againstTheLine[dir])) {
    line.splice(index, run.length, ...tiles.slice(index, index + run.length).reverse());
  }
  const words: TileView[][] = [[]];
  for (const tile of line) {
    if (tile.kind === "space") words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words.filter(({ length }) => length > 0);
}

/** Screen readers say a lone capital as a letter, where they may take "a" for a word. */
export const spoken = (letter: string): string => (/^[a-z]$/.test(letter) ? letter.toUpperCase() : letter);

/** The tiles as a screen reader should say them: "blank, A, blank". */
export function spellOut(tiles: readonly TileView[]): string {
  const nameOf = ({ kind, text }: TileView): string => (kind === "space" ? t("gap") : spoken(text) || t("blank"));
  return tiles.map(nameOf).join(", ");
}
