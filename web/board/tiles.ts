// The engine's tiles as they are laid out, and as they are read aloud.
import type { Layout, TileView } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";

/** The tiles of each word, in the order that the engine has laid them out. */
export const wordsOf = (tiles: readonly TileView[], { words }: Layout): TileView[][] =>
  words.map((places) => places.flatMap((place) => tiles[place] ?? []));

/** Screen readers say a lone capital as a letter, where they may take "a" for a word. */
export const spoken = (letter: string): string => (/^[a-z]$/.test(letter) ? letter.toUpperCase() : letter);

/** The tiles as a screen reader should say them: "blank, A, blank". */
export function spellOut(tiles: readonly TileView[]): string {
  const nameOf = ({ kind, text }: TileView): string => (kind === "space" ? t("gap") : spoken(text) || t("blank"));
  return tiles.map(nameOf).join(", ");
}
