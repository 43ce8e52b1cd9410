// The clues that the engine allows to be shown, or the button that asks for them.
import { t } from "../languages/play-text.ts";
import { isPicture } from "../model/lists/picture.ts";
import { Button } from "../ui/Button.tsx";
import type { GameProps } from "./game.ts";
import "./Clues.css";

export function Clues({ match, view }: Pick<GameProps, "match" | "view">) {
  const { clues, canShowClue } = view;
  // Long ones shrink and then scroll, so that they never crowd out the puzzle.
  const areLong = clues.join("").length > 150;
  // Only a built-in list's clues are marked with its language, because a teacher's are often translations.
  const lang = match.list.origin === "built-in" ? match.list.language : undefined;
  return (
    <div class={areLong ? "clues long" : "clues"} tabIndex={areLong ? 0 : undefined}>
      {canShowClue && <Button onClick={() => match.play("show-clue")}>{t("showClue")}</Button>}
      {clues.filter(Boolean).map((clue) => (
        <p class={isPicture(clue) ? "picture" : undefined}>
          <span class="unseen">{t("clue")}: </span>
          <bdi lang={lang}>{clue}</bdi>
        </p>
      ))}
    </div>
  );
}
