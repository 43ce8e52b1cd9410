// The Scramble screen.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Clues } from "../../board/Clues.tsx";
import { GameFrame } from "../../board/GameFrame.tsx";
import type { GameProps } from "../../board/game.ts";
import { Message } from "../../board/Message.tsx";
import { nextLabel, teamInTurn } from "../../board/round.ts";
import { spellOut } from "../../board/tiles.ts";
import { t } from "../../languages/play-text.ts";
import { directionOf, isOneRound } from "../../model/lists/list.ts";
import { preferRules } from "../../model/preferences.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { later } from "../../ui/later.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { onEnter, plainField } from "../../ui/typing.ts";
import { LevelMeter } from "./LevelMeter.tsx";
import { Rack } from "./Rack.tsx";
import { useDraft } from "./use-draft.ts";
import { useFieldFocus } from "./use-field-focus.ts";
import "./Scramble.css";

const ListDialog = later(() => import("./ListDialog.tsx"));
const LetterPicker = later(() => import("./LetterPicker.tsx"));

function Commentary({ view, last, remark }: GameProps) {
  const count = view.wordCount;
  const mayBeMisspelt = last?.mayBeMisspelt;
  if (view.status !== "playing") {
    const words = view.answer.map(({ text, isRight }) => `${text} (${t(isRight ? "keyRight" : "keyWrong")})`);
    const levelNews = view.levelChange !== "none" && t(view.levelChange === "up" ? "levelUp" : "levelDown");
    return (
      <Message
        last={last}
        verdict={t(view.status === "won" ? "yes" : "nope")}
        text={[remark, levelNews].filter(Boolean).join(" · ")}
        spoken={t("answerWas", { answer: words.join(", ") })}
      />
    );
  }
  const isRefused = last?.outcome === "list-asked" && !view.canShowList;
  const isMiscounted = last?.outcome === "wrong-count";
  const task = t(isMiscounted && !mayBeMisspelt ? "wrongCount" : "findWords", { n: count });
  return (
    <Message
      last={last}
      text={
        isRefused
          ? t("listHidden")
          : [mayBeMisspelt ? t("checkSpelling") : remark, task, view.offersList ? `· ${t("allStruck")}` : ""]
              .join(" ")
              .trim()
      }
      spoken={`${spellOut(view.tiles)}. ${view.clues.join(". ")}`}
    />
  );
}

export default function Scramble(props: GameProps) {
  const { match, view, rules } = props;
  const draft = useDraft(match, view);
  const [isListOpen, setListOpen] = useState(false);
  const [struckPlace, setStruckPlace] = useState<number>();
  const styleWhenDealt = useMemo(() => rules.style, [view.round]);
  const isStyleNew = rules.style !== styleWhenDealt;
  const isOver = view.status !== "playing";
  const { canShowList } = view;
  const field = useFieldFocus([isOver, view.round, rules.style]);

  // Each new puzzle, and each team, starts with an empty field.
  useLayoutEffect(() => {
    if (!isOver) draft.type("");
  }, [view.round, teamInTurn(view)]);

  const checkOrGoOn = (): void => {
    const outcome = isOver ? match.play("next") : match.play("answer", draft.text);
    if (outcome !== "list-asked") return;
    draft.type("");
    setListOpen(canShowList);
  };
  const openList = (): void => {
    match.noteListOpened();
    setListOpen(true);
  };
  const tap = (place: number): void => {
    const letter = view.tiles[place]?.text;
    if (letter) draft.tap(place, letter);
    else setStruckPlace(place);
  };

  return (
    <GameFrame {...props}>
      <div class="standing">
        {view.highestLevel > 0 && <LevelMeter view={view} />}
        {!match.list.lesson && !match.list.rules?.style && (
          <Switch
            label={t("oneWord")}
            value={rules.style === "one-word"}
            onChange={(isOn) => preferRules({ style: isOn ? "one-word" : "classic" })}
          />
        )}
      </div>
      <Commentary {...props} remark={isStyleNew ? t("fromNextRound") : props.remark} />
      {isOver ? (
        <Board tiles={view.answerTiles} layout={view.layout} lang={match.script.lang} isWon={view.status === "won"} />
      ) : (
        <Rack
          tiles={view.tiles}
          script={{ ...match.script, dir: directionOf(view.layout.isRightToLeft) }}
          taken={draft.taken}
          onTap={tap}
        />
      )}
      <Clues match={match} view={view} />
      <div class="entry">
        <input
          {...plainField}
          {...match.script}
          ref={field}
          aria-label={t("answer")}
          placeholder={isOver ? "" : t("answerPlaceholder")}
          enterkeyhint="go"
          onKeyDown={onEnter(checkOrGoOn)}
          readOnly={isOver}
          value={draft.text}
          onInput={(event) => draft.type(event.currentTarget.value)}
        />
        <span class="edit" inert={isOver}>
          <Button repeats icon="space" onClick={draft.endWord}>
            {t("endWord")}
          </Button>
          <IconButton repeats icon="erase" label={t("erase")} onClick={draft.erase} />
        </span>
        <Button primary icon={isOver ? "next" : "check"} onClick={checkOrGoOn}>
          {isOver ? nextLabel(view) : t("check")}
        </Button>
      </div>
      <div class="actions">
        <Button repeats icon="shuffle" unavailable={isOver} onClick={() => match.play("shuffle")}>
          {t("shuffle")}
        </Button>
        {canShowList && (
          <Button icon="list" primary={view.offersList} onClick={openList}>
            {t("showList")}
          </Button>
        )}
        <Button icon="skip" unavailable={isOver} onClick={() => match.play("skip")}>
          {t("skip")}
        </Button>
        {!isOneRound(match.list) && (
          <Button icon="flag" onClick={() => match.play("quit")}>
            {t("finish")}
          </Button>
        )}
      </div>
      {isListOpen && <ListDialog match={match} onClose={() => setListOpen(false)} />}
      {struckPlace !== undefined && (
        <LetterPicker
          keys={view.keys}
          script={match.script}
          onPick={(letter) => {
            draft.tap(struckPlace, letter);
            setStruckPlace(undefined);
          }}
          onClose={() => setStruckPlace(undefined)}
        />
      )}
    </GameFrame>
  );
}
