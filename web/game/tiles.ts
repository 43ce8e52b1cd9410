// The engine's tiles as they are laid out, and as they are read aloud.
import type { TileView } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import type { Script } from "../lists/list.ts";

const isDigit = (tile: TileView): boolean => /\p{Nd}/u.test(tile.text);

/** The runs of tiles between spaces. */
export function wordsOf(tiles: readonly TileView[], { dir }: Script): TileView[][] {
  let word: TileView[] = [];
  const words = [word];
  for (const tile of tiles) {
    if (tile.kind === "space") {
      word = [];
      words.push(word);
    } else {
      // A number reads from left to right in every script.
      const isInNumber = dir === "rtl" && isDigit(tile);
      word.splice(isInNumber ? word.findLastIndex((other) => !isDigit(other)) + 1 : word.length, 0, tile);
    }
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
