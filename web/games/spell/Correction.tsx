// The right spelling on tiles, under what the player wrote, with a mark wherever the two differ.
import type { CorrectionColumn, View } from "../../../wasm/js/types.ts";
import { cellForWords, letterScale, smallestCell } from "../../board/fit.ts";
import { t } from "../../languages/tools-text.ts";
import { directionOf } from "../../model/lists/list.ts";
import { useSize } from "../../ui/use-size.ts";
import "../../board/fitted.css";
import "./Correction.css";

/** A line here is this many times as high as a line of tiles. Correction.css draws the same. */
const lineHeight = 1.65;

/** In cells. Extra letters have no tile, and must not push the word far apart. */
const widthOf = ({ right, typed }: CorrectionColumn): number => (right ? 1 : Math.min(0.2 + 0.3 * typed.length, 1.5));

/** Swapped letters come in pairs, and each draws half of the arc that joins them. */
const endsSwap = (word: CorrectionColumn[], place: number): boolean =>
  word[place]?.mistake === "swapped" &&
  word.slice(0, place).filter(({ mistake }) => mistake === "swapped").length % 2 === 1;

const visible = (text: string): string => text.replace(/\s/g, "␣");

export function Correction({ view, lang }: { view: View; lang: string }) {
  const { correction, answerTiles, layout, answer } = view;
  const [box, size] = useSize<HTMLDivElement>();
  const words = layout.words.map((places) =>
    places.flatMap((place) => {
      const column = correction[place];
      return column ? { ...column, kind: answerTiles[place]?.kind } : [];
    }),
  );
  const widths = words.map((word) => word.reduce((width, column) => width + widthOf(column), 0));
  const cell = cellForWords(widths, { width: size.width, height: size.height / lineHeight });
  const isCrowded = cell === smallestCell && size.width > 0;
  return (
    <div
      class={`board correction${isCrowded ? " crowded" : ""}`}
      tabIndex={isCrowded ? 0 : -1}
      ref={box}
      role="group"
      aria-label={t("puzzle")}
    >
      <span class="unseen">
        {t("wroteInstead", { answer: answer[0]?.text ?? "", typed: correction.map(({ typed }) => typed).join("") })}
      </span>
      <div
        class="words"
        lang={lang}
        dir={directionOf(layout.isRightToLeft)}
        aria-hidden="true"
        style={{ "--cell": `${cell}px` }}
      >
        {words.map((word) => (
          <span class="word">
            {word.map((column, place) => (
              <span
                class={endsSwap(word, place) ? "column ends-swap" : "column"}
                data-mistake={column.mistake}
                style={{ "--width": widthOf(column) }}
              >
                <span class="written">{visible(column.typed)}</span>
                {column.right && (
                  <span class={`tile ${column.kind}`} style={{ "--letter": letterScale(column.right) }}>
                    {visible(column.right)}
                  </span>
                )}
              </span>
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}
