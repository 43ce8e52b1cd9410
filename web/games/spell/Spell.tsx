// The Spell screen.

import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { maxEntryCharacters } from "../../../wasm/js/generated/facts.ts";
import { Board } from "../../board/Board.tsx";
import { GameFrame } from "../../board/GameFrame.tsx";
import type { GameProps } from "../../board/game.ts";
import { Keys } from "../../board/Keys.tsx";
import { nextLabel, teamInTurn } from "../../board/round.ts";
import { t } from "../../languages/tools-text.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { hasRealKeyboard, onEnter, plainField } from "../../ui/typing.ts";
import { Commentary } from "./Commentary.tsx";
import { Correction } from "./Correction.tsx";
import { Cue } from "./Cue.tsx";
import { useSpeech } from "./speech.ts";
import { charactersOf, typedTiles } from "./typed-tiles.ts";
import "./Spell.css";

function Puzzle({ match, view, text }: GameProps & { text: string }) {
  const { lang, dir } = match.script;
  if (view.correction.length > 0) return <Correction view={view} lang={lang} />;
  const { tiles, layout } = view.tiles.length > 0 ? view : typedTiles(text, dir === "rtl");
  return <Board tiles={tiles} layout={layout} lang={lang} isWon={view.status === "won"} />;
}

export default function Spell(props: GameProps) {
  const { match, view } = props;
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const speech = useSpeech(props);
  const isPlaying = view.status === "playing";
  const isWriting = isPlaying || view.mustCopy;
  const add = useCallback((letter: string) => setText((typed) => typed + letter), []);
  const keys = view.keys.filter(({ letter }) => letter !== " ");
  // In a test the word is not to be had for the asking, but a voice that never starts must not strand the pupil.
  const mayGiveUpVoice = speech.isDictating && (!view.isTest || speech.speech === "stalled");
  // Tiles part the letters of a joined script, so its word is also shown whole.
  const joined = view.layout.isRightToLeft && view.tiles.map((tile) => tile.text).join("");

  // Each word, each copy and each team starts with an empty field.
  useLayoutEffect(() => {
    if (isWriting) setText("");
  }, [view.round, view.status, teamInTurn(view)]);
  useLayoutEffect(() => {
    if (text && view.canCover) match.play("cover");
  }, [text]);
  // The control that had the focus may just have gone.
  useLayoutEffect(() => {
    if (hasRealKeyboard()) field.current?.focus({ preventScroll: true });
  }, [view.round, view.status, view.canCover, speech.isDictating]);

  const checkOrGoOn = (): void => {
    match.play(isWriting ? "answer" : "next", text);
  };

  return (
    <GameFrame {...props}>
      <Commentary {...props} />
      <Cue {...props} {...speech}>
        {joined && (
          <p class="joined" {...match.script}>
            {joined}
          </p>
        )}
      </Cue>
      <Puzzle {...props} text={text} />
      <div class="entry">
        <input
          {...plainField}
          {...match.script}
          ref={field}
          aria-label={t("answer")}
          placeholder={isWriting ? t(isPlaying ? "writeHere" : "copyHere") : ""}
          enterkeyhint="go"
          // A phone's own keyboard may suggest words whatever the field says.
          inputMode={view.isTest && !hasRealKeyboard() ? "none" : "text"}
          maxLength={maxEntryCharacters * 2}
          readOnly={!isWriting}
          value={text}
          onKeyDown={onEnter(checkOrGoOn)}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {isWriting && keys.length < view.keys.length && (
          <IconButton repeats icon="space" label={t("gap")} onClick={() => add(" ")} />
        )}
        {isWriting && (
          <IconButton
            repeats
            icon="erase"
            label={t("erase")}
            onClick={() => setText((typed) => charactersOf(typed).slice(0, -1).join(""))}
          />
        )}
        <Button primary icon={isWriting ? "check" : "next"} onClick={checkOrGoOn}>
          {isWriting ? t("check") : nextLabel(view)}
        </Button>
      </div>
      <div class="spelling-keys" inert={!isWriting}>
        <Keys keys={keys} script={match.script} onPress={add} />
      </div>
      <div class="actions">
        <Button icon="skip" unavailable={!isPlaying} onClick={() => match.play("skip")}>
          {t("dontKnow")}
        </Button>
        {mayGiveUpVoice && (
          <Button icon="mute" onClick={speech.giveUp}>
            {t("noSound")}
          </Button>
        )}
        <Button icon="flag" onClick={() => match.play("quit")}>
          {t("finish")}
        </Button>
      </div>
    </GameFrame>
  );
}
