// The clues that the engine allows to be shown.
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import "./Clues.css";

/** Only a built-in list's clues are marked with its language, because a teacher's are often translations. */
export function Clues({ clues, list }: { clues: readonly string[]; list: Playable }) {
  // Long ones shrink and then scroll, so that they never crowd out the puzzle.
  const areLong = clues.join("").length > 150;
  return (
    <div class={areLong ? "clues long" : "clues"} tabIndex={areLong ? 0 : undefined}>
      {clues.filter(Boolean).map((clue) => (
        <p>
          <span class="unseen">{t("clue")}: </span>
          <bdi lang={list.origin === "built-in" ? list.language : undefined}>{clue}</bdi>
        </p>
      ))}
    </div>
  );
}
