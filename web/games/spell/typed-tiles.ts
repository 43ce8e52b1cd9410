// What is being typed, as tiles. One empty place follows them, however long the word is.
import type { Layout, TileView } from "../../../wasm/js/types.ts";

const segmenter = new Intl.Segmenter();

export const charactersOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

export function typedTiles(text: string, isRightToLeft: boolean): { tiles: TileView[]; layout: Layout } {
  const kindOf = (character: string) => (!character ? "hidden" : character.trim() ? "letter" : "space");
  const tiles = [...charactersOf(text), ""].map(
    (each): TileView => ({ text: each, kind: kindOf(each), isRightToLeft }),
  );
  const words: number[][] = [[]];
  for (const [place, { kind }] of tiles.entries()) {
    if (kind === "space") words.push([]);
    else words.at(-1)?.push(place);
  }
  return { tiles, layout: { isRightToLeft, words: words.filter(({ length }) => length > 0) } };
}
