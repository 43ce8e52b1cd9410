// Words as rows of tiles, as large as their box allows: the Hangman puzzle, and the answer to a Scramble.
import type { Layout, TileView } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import { directionOf } from "../model/lists/list.ts";
import { useSize } from "../ui/use-size.ts";
import { cellForWords, letterScale, smallestCell } from "./fit.ts";
import { spellOut, wordsOf } from "./tiles.ts";
import "./fitted.css";
import "./Board.css";

const isNarrow = (tile: TileView): boolean => tile.kind === "sign" && /^[.,:;!?'’‘"“”()\-–¡¿]$/.test(tile.text);

interface Props {
  tiles: readonly TileView[];
  layout: Layout;
  lang: string;
  isWon: boolean;
}

export function Board({ tiles, layout, lang, isWon }: Props) {
  const [box, size] = useSize<HTMLDivElement>();
  const dir = directionOf(layout.isRightToLeft);
  const words = wordsOf(tiles, layout);
  const widths = words.map((word) => word.reduce((width, tile) => width + (isNarrow(tile) ? 0.5 : 1), 0));
  const cell = cellForWords(widths, size);
  const isCrowded = cell === smallestCell && size.width > 0;
  return (
    <div
      class={`board${isWon ? " won" : ""}${isCrowded ? " crowded" : ""}`}
      tabIndex={isCrowded ? 0 : -1}
      ref={box}
      role="group"
      aria-label={t("puzzle")}
    >
      <span class="unseen">{spellOut(tiles)}</span>
      <div class="words" lang={lang} dir={dir} aria-hidden="true" style={{ "--cell": `${cell}px` }}>
        {words.map((word) => (
          <span class="word">
            {word.map((tile, place) => (
              <span
                class={`tile ${tile.kind}${isNarrow(tile) ? " narrow" : ""}`}
                style={{ "--place": place, "--letter": letterScale(tile.text) }}
              >
                {tile.text}
              </span>
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}
