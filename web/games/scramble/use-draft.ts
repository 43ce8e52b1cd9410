// An answer that is being typed or tapped together, and the tiles that it has used up.
import { useState } from "preact/hooks";
import type { View } from "../../../wasm/js/types.ts";
import type { Match } from "../../model/play/match.ts";

export function useDraft(match: Match, { tiles }: View) {
  /** `tapped` has the place of the tile that each letter came from, so that of two equal tiles the right one is used. */
  const [{ text, tapped }, setDraft] = useState({ text: "", tapped: [] as number[] });
  const letters = tiles.map((tile) => tile.text);
  const taken = match.takenTiles(letters, text, tapped);
  const type = (typed: string): void => setDraft({ text: typed, tapped: taken });
  return {
    text,
    taken,
    type,
    tap: (place: number, letter: string): void =>
      setDraft({ text: match.prepared.appendTile(text, letter), tapped: [...taken, place] }),
    endWord: (): void => type(text.trim() && `${text.trimEnd()} `),
    erase(): void {
      // A tile such as "sh" goes back whole.
      const tile = letters[taken.at(-1) ?? -1] ?? "";
      const length = tile && text.endsWith(tile) ? tile.length : 1;
      const last = new Intl.Segmenter().segment(text).containing(text.length - length);
      type(text.slice(0, last?.index ?? 0));
    },
  };
}
