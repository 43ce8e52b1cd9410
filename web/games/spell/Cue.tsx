// What tells the player which word to write: a button to hear it or to cover it, its clue and its sentence.
import type { ComponentChildren } from "preact";
import { Clues } from "../../board/Clues.tsx";
import type { GameProps } from "../../board/game.ts";
import { t } from "../../languages/tools-text.ts";
import { Button } from "../../ui/Button.tsx";
import type { SpeechControls } from "./speech.ts";

type Props = GameProps & SpeechControls & { children: ComponentChildren };

export function Cue({ match, view, speech, isDictating, dictate, children }: Props) {
  const hasClue = view.clues.some(Boolean);
  return (
    <div class={`cue ${speech}`}>
      {isDictating && (
        <Button icon="speaker" onClick={dictate}>
          {t(speech === "blocked" ? "listen" : "listenAgain")}
        </Button>
      )}
      {view.canCover && (
        <Button icon="cover" onClick={() => match.play("cover")}>
          {t("cover")}
        </Button>
      )}
      {hasClue && <Clues match={match} view={view} />}
      {view.sentence && !view.mustCopy && (
        <p class="sentence" lang={match.script.lang} dir="auto" tabIndex={view.sentence.length > 80 ? 0 : undefined}>
          {view.sentence}
        </p>
      )}
      {children}
    </div>
  );
}
