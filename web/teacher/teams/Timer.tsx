// Counts down one turn.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { readClock, type TurnClock, writeClock } from "../../model/play/turn-clock.ts";
import { IconButton } from "../../ui/Button.tsx";
import { watchTyping } from "./watch-typing.ts";
import "./Timer.css";

interface Props {
  listId: string;
  seconds: number;
  /** A new value starts the count again. */
  turn: string;
  isRunning: boolean;
  onTimeUp(): void;
}

export function Timer({ listId, seconds, turn, isRunning, onTimeUp }: Props) {
  const clock = useSignal(readClock(listId) ?? { turn, secondsLeft: seconds, isPaused: false });
  const { secondsLeft, isPaused } = clock.value;
  const change = (changes: Partial<TurnClock>): void => {
    clock.value = { ...clock.value, ...changes };
    writeClock(listId, clock.value);
  };

  useLayoutEffect(() => {
    if (clock.value.turn !== turn || secondsLeft > seconds) change({ turn, secondsLeft: seconds });
    if (!isRunning || isPaused) return;
    const isAnswering = watchTyping();
    const tick = (): void => {
      // No team loses its turn while it cannot see the puzzle, or while the answer that it called is being typed.
      if (document.hidden || document.querySelector("dialog[open]") || isAnswering()) return;
      if (clock.value.secondsLeft > 1) change({ secondsLeft: clock.value.secondsLeft - 1 });
      else onTimeUp();
    };
    const ticking = setInterval(tick, 1000);
    return () => clearInterval(ticking);
  }, [turn, isRunning, isPaused]);

  return (
    <>
      <span class={secondsLeft <= 5 ? "timer urgent" : "timer"} role="timer" aria-label={t("timer")}>
        {secondsLeft}
      </span>
      <IconButton
        icon={isPaused ? "resume" : "pause"}
        label={t(isPaused ? "carryOn" : "pause")}
        onClick={() => change({ isPaused: !isPaused })}
      />
    </>
  );
}
