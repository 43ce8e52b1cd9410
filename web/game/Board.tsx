// Words as rows of tiles, as large as their box allows: the Hangman puzzle, and the answer to a Scramble.
import type { TileView } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import type { Script } from "../lists/list.ts";
import { useSize } from "../ui/use-size.ts";
import { cellForWords, smallestCell } from "./fit.ts";

const isDigit = (tile: TileView): boolean => /\p{Nd}/u.test(tile.text);
const isNarrow = (tile: TileView): boolean => tile.kind === "sign" && /^[.,:;!?'’‘"“”()\-–¡¿]$/.test(tile.text);

function wordsOf(tiles: readonly TileView[], { dir }: Script): TileView[][] {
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

export function Board({ tiles, script, isWon }: { tiles: readonly TileView[]; script: Script; isWon: boolean }) {
  const [box, size] = useSize<HTMLDivElement>();
  const words = wordsOf(tiles, script);
  const widths = words.map((word) => word.reduce((width, tile) => width + (isNarrow(tile) ? 0.5 : 1), 0));
  const cell = cellForWords(widths, size);
  const isCrowded = cell === smallestCell && size.width > 0;
  return (
    <div
      class={`board${isWon ? " won" : ""}${isCrowded ? " crowded" : ""}`}
      tabIndex={isCrowded ? 0 : undefined}
      ref={box}
      role="group"
      aria-label={t("puzzle")}
    >
      <span class="unseen">{spellOut(tiles)}</span>
      <div class="words" {...script} aria-hidden="true" style={{ "--cell": `${cell}px` }}>
        {words.map((word) => (
          <span class="word">
            {word.map((tile, place) => (
              <span class={`tile ${tile.kind}${isNarrow(tile) ? " narrow" : ""}`} style={{ "--place": place }}>
                {tile.text}
              </span>
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}
