// Says the answer once the round is over, or from its start as a help with the puzzle.
import { useEffect } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { isPhrase } from "../model/lists/list.ts";
import { say, useVoice } from "../platform/voice.ts";
import { IconButton } from "../ui/Button.tsx";
import type { GameProps } from "./game.ts";

export default function SayButton({ match, view, rules }: GameProps) {
  const voice = useVoice(match.list.language);
  const isOver = view.status !== "playing";
  // A game with a prompt of its own decides for itself when to speak.
  const isPrompt = rules.sayWord && !isOver && view.prompt === "none" && !isPhrase(match.list);
  const speak = (): void => voice && say(isOver ? view.answer.map(({ text }) => text) : match.prompt(), voice);
  useEffect(() => {
    if (isPrompt) speak();
  }, [isPrompt, view.round, voice?.name]);
  return voice && (isOver || isPrompt) ? <IconButton icon="speaker" label={t("sayWord")} onClick={speak} /> : null;
}
