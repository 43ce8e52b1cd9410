// Keeps the engine told of whether there is a voice, and says what it asks to have said.
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameProps } from "../../board/game.ts";
import type { Playable } from "../../model/lists/list.ts";
import { hush, localVoice, type Speech, say, useVoice, voicesListed } from "../../platform/voice.ts";

/** A word that has been shown cannot be unseen, so a list that might need Look waits for the browser's voices. */
export async function findVoice(list: Playable): Promise<boolean> {
  if ((await list.entries()).some(({ clue, sentence }) => !clue && !sentence)) await voicesListed();
  return localVoice(list.language) !== undefined;
}

export function useSpeech({ match, view, rules }: GameProps) {
  const found = useVoice(match.list.language);
  const [isGivenUp, setGivenUp] = useState(false);
  const [speech, setSpeech] = useState<Speech>("done");
  const voice = isGivenUp ? undefined : found;
  const isOver = view.status !== "playing";
  const isDictating = view.prompt === "hear" && !isOver;
  const giveUp = (): void => setGivenUp(true);

  const dictate = () => voice && say(match.dictation(), voice, (now) => (now === "failed" ? giveUp() : setSpeech(now)));

  useLayoutEffect(() => match.setVoice(voice !== undefined), [match, voice]);
  useLayoutEffect(() => {
    if (!voice) return undefined;
    if (isDictating) dictate();
    // A child who cannot read yet hears the word that the tiles show.
    else if (rules.earlyYears && (isOver || view.canCover)) say(match.prompt(), voice);
    return hush;
  }, [match, view.round, isDictating, isOver, voice?.name]);

  return { speech, isDictating, dictate, giveUp };
}

export type SpeechControls = ReturnType<typeof useSpeech>;
