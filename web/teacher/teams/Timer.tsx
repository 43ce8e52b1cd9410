// Counts down one turn.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { IconButton } from "../../ui/Button.tsx";
import "./Timer.css";

interface Props {
  seconds: number;
  /** A new value starts the count again. */
  turn: unknown;
  isRunning: boolean;
  onTimeUp(): void;
}

export function Timer({ seconds, turn, isRunning, onTimeUp }: Props) {
  const [left, setLeft] = useState(seconds);
  const [isPaused, setPaused] = useState(false);
  useLayoutEffect(() => setLeft(seconds), [turn]);

  useEffect(() => {
    if (!isRunning || isPaused) return;
    const tick = (): void => {
      // No team loses its turn while it cannot see the puzzle, or while the answer that it called is being typed.
      if (document.hidden || document.querySelector("dialog[open], .solving")) return;
      if (left > 1) setLeft(left - 1);
      else onTimeUp();
    };
    const ticking = setInterval(tick, 1000);
    return () => clearInterval(ticking);
  }, [turn, left, isRunning, isPaused]);

  return (
    <>
      <span class={left <= 5 ? "timer urgent" : "timer"} role="timer" aria-label={t("timer")}>
        {left}
      </span>
      <IconButton
        icon={isPaused ? "resume" : "pause"}
        label={t(isPaused ? "carryOn" : "pause")}
        onClick={() => setPaused(!isPaused)}
      />
    </>
  );
}
