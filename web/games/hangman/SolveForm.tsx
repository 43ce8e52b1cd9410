// Trying the whole phrase. It takes the place of the keys, so that the puzzle stays in view.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../languages/play-text.ts";
import type { Match } from "../../model/play/match.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { onEnter, plainField } from "../../ui/typing.ts";

export function SolveForm({ match, onClose }: { match: Match; onClose(): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  const solve = (): void => {
    const outcome = match.play("solve", field.current?.value);
    if (outcome === "right" || outcome === "wrong") onClose();
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.isComposing) onClose();
  };

  return (
    <div class="entry solving" role="none" onKeyDown={closeOnEscape}>
      <input
        {...plainField}
        {...match.script}
        ref={field}
        aria-label={t("wholeAnswer")}
        placeholder={t("wholeAnswer")}
        enterkeyhint="go"
        onKeyDown={onEnter(solve)}
      />
      <Button primary onClick={solve}>
        {t("tryIt")}
      </Button>
      <IconButton icon="close" label={t("cancel")} onClick={onClose} />
    </div>
  );
}
