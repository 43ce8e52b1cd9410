// The shuffled tiles, to be tapped.
import type { TileView } from "../../../wasm/js/types.ts";
import { gridFor, letterScale } from "../../board/fit.ts";
import { t } from "../../languages/play-text.ts";
import type { Script } from "../../model/lists/list.ts";
import { keepFocus } from "../../ui/typing.ts";
import { useSize } from "../../ui/use-size.ts";
import "./Rack.css";

const smallestTarget = 27;

interface Props {
  tiles: readonly TileView[];
  script: Script;
  /** The places of the tiles that the answer so far has used. */
  taken: readonly number[];
  onTap(place: number): void;
}

export function Rack({ tiles, script, taken, onTap }: Props) {
  const [box, size] = useSize<HTMLDivElement>();
  const { cell, columns } = gridFor(tiles.length, size, smallestTarget);
  return (
    <div class={cell === smallestTarget ? "board crowded" : "board"} ref={box} role="group" aria-label={t("puzzle")}>
      <div
        key={tiles.map(({ text }) => text).join()}
        class="word rack"
        dir={script.dir}
        style={{ "--cell": `${cell}px`, maxWidth: `${cell * (columns + 0.5)}px` }}
      >
        {tiles.map(({ text, kind }, place) => (
          <button
            type="button"
            class={`tile ${kind}`}
            style={{ "--place": place, "--letter": letterScale(text) }}
            lang={kind === "struck" ? undefined : script.lang}
            aria-label={kind === "struck" ? t("missingLetter") : undefined}
            aria-disabled={taken.includes(place) || undefined}
            data-repeats
            onMouseDown={keepFocus}
            onClick={() => taken.includes(place) || onTap(place)}
          >
            {text || "?"}
          </button>
        ))}
      </div>
    </div>
  );
}
