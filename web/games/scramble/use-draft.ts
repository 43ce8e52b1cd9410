// An answer that is being typed or tapped together, and the tiles that it has used up.
import { useState } from "preact/hooks";
import type { View } from "../../../wasm/js/types.ts";
import type { Match } from "../../model/play/match.ts";

export function useDraft(match: Match, { tiles }: View) {
  const [text, setText] = useState("");
  const [tapped, setTapped] = useState<number[]>([]);

  // Of two equal tiles the engine takes the first, so those that were tapped go to the front.
  const order = [...new Set([...tapped, ...tiles.keys()])].filter((place) => place < tiles.length);
  const texts = order.map((place) => tiles[place]?.text ?? "");
  const taken = match.prepared.takenTiles(texts, text).flatMap((index) => order[index] ?? []);

  return {
    text,
    taken,
    type: setText,
    tap(place: number, letter: string): void {
      setTapped([...taken, place]);
      setText(match.prepared.appendTile(text, letter));
    },
    endWord: (): void => setText(text.trim() && `${text.trimEnd()} `),
    erase(): void {
      const last = new Intl.Segmenter().segment(text).containing(text.length - 1);
      setText(text.slice(0, last?.index ?? 0));
    },
  };
}
