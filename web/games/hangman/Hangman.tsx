// The Hangman screen.
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../../wasm/js/types.ts";
import { Board } from "../../board/Board.tsx";
import { Clues } from "../../board/Clues.tsx";
import { GameFrame } from "../../board/GameFrame.tsx";
import type { GameProps } from "../../board/game.ts";
import { Keys } from "../../board/Keys.tsx";
import { Message } from "../../board/Message.tsx";
import { nextLabel, teamInTurn } from "../../board/round.ts";
import { spellOut, spoken } from "../../board/tiles.ts";
import { t } from "../../languages/play-text.ts";
import { isOneRound, isPhrase } from "../../model/lists/list.ts";
import type { LastMove, Match } from "../../model/play/match.ts";
import { goTo } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { steady } from "../../ui/steady.ts";
import { Balloons } from "./Balloons.tsx";
import { Gallows } from "./Gallows.tsx";
import { LetterField, pressesEnterAfterLetters } from "./LetterField.tsx";
import { SolveForm } from "./SolveForm.tsx";
import "./Hangman.css";

function remarkOn(view: View, last?: LastMove): string {
  const letter = spoken(last?.outcome === "repeated" ? last.text : (view.tried.at(-1)?.letter ?? ""));
  switch (`${last?.move} ${last?.outcome}`) {
    case "guess right":
      return t("letterRight", { letter });
    case "guess wrong":
      return t("letterWrong", { letter });
    case "guess repeated":
      return t("letterRepeated", { letter });
    case "guess not-a-letter":
      return t("notALetter");
    case "guess other-script":
      return t("otherScript");
    case "guess lone-jamo":
      return t("loneJamo");
    case "hint hinted":
      return t("letterHinted", { letter });
    case "hint not-now":
      return t("noHint");
    case "solve wrong":
      return t("solveWrong");
    case "solve repeated":
      return t("solveRepeated");
    case "solve not-a-letter":
      return t("solveEmpty");
    default:
      return t("pickLetter");
  }
}

const pictures = { balloons: steady(Balloons), classic: steady(Gallows) };

function Standing({ view, rules, match }: GameProps) {
  const Picture = pictures[rules.picture];
  return (
    <div class="standing">
      <Picture
        key={view.round}
        status={view.status}
        wrongGuessesAllowed={view.wrongGuessesAllowed}
        wrongGuessesLeft={view.wrongGuessesLeft}
      />
      <div>
        <p class="guesses-left">{t("wrongGuessesLeft", { n: view.wrongGuessesLeft })}</p>
        <p class="tried">
          {view.tried.length > 0 && `${t("tried")}: `}
          {view.tried.map(({ letter, state }) => (
            <bdi key={letter} class={state} lang={match.script.lang}>
              {letter}
            </bdi>
          ))}
        </p>
      </div>
    </div>
  );
}

interface ActionsProps {
  match: Match;
  hasHints: boolean;
  canHint: boolean;
  longLetters: string;
  onLetter(letter: string): void;
  onSolving(isSolving: boolean): void;
}

const Actions = steady(({ match, hasHints, canHint, longLetters, onLetter, onSolving }: ActionsProps) => (
  <div class="actions">
    <LetterField lang={match.script.lang} longLetters={longLetters} onLetter={onLetter} />
    {hasHints && (
      <Button icon="hint" title={t("hintCost")} unavailable={!canHint} onClick={() => match.play("hint")}>
        {t("hint")}{" "}
        <small aria-hidden="true" dir="ltr">
          −1
        </small>
      </Button>
    )}
    <Button icon="pencil" onClick={() => onSolving(true)}>
      {t("solve")}
    </Button>
    {!isOneRound(match.list) && (
      <Button icon="flag" onClick={() => match.play("quit")}>
        {t("finish")}
      </Button>
    )}
  </div>
));

function Controls({ match, view, rules }: GameProps) {
  const [isSolving, setSolving] = useState(false);
  const guess = useCallback((letter: string) => match.play("guess", letter), [match]);
  // One team's half-typed answer must not be played for the next.
  useLayoutEffect(() => setSolving(false), [teamInTurn(view)]);
  const longLetters = view.keys.map(({ letter }) => letter).filter((letter) => [...letter].length > 1);
  if (isSolving) return <SolveForm match={match} onClose={() => setSolving(false)} />;
  return (
    <>
      <Keys keys={view.keys} script={match.script} onPress={guess} />
      <Actions
        match={match}
        hasHints={rules.hints}
        canHint={view.canHint}
        longLetters={longLetters.join(" ")}
        onLetter={guess}
        onSolving={setSolving}
      />
    </>
  );
}

function Onward({ match, view }: GameProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const focus = (): void => button.current?.focus({ preventScroll: true });
    // An Enter that is only habit must not sweep the answer away.
    const waiting = pressesEnterAfterLetters() ? setTimeout(focus, 1000) : void focus();
    return () => clearTimeout(waiting);
  }, []);
  const isSecret = isPhrase(match.list);
  return (
    <div class="onward">
      <Button
        primary
        icon="next"
        buttonRef={button}
        onClick={() => (isSecret ? goTo("secret", match.list.id) : match.play("next"))}
      >
        {isSecret ? t(match.list.origin === "friend" ? "sendBack" : "newPhrase") : nextLabel(view)}
      </Button>
      {!view.isLastRound && !isOneRound(match.list) && (
        <Button icon="flag" onClick={() => match.play("quit")}>
          {t("finish")}
        </Button>
      )}
    </div>
  );
}

export default function Hangman(props: GameProps) {
  const { match, view, last, remark } = props;
  const isOver = view.status !== "playing";
  const { clues } = view;
  const isNewRound = !last || last.outcome === "done";
  return (
    <GameFrame {...props}>
      <Standing {...props} />
      <Board
        key={view.round}
        tiles={view.tiles}
        layout={view.layout}
        lang={match.script.lang}
        isWon={view.status === "won"}
      />
      <Clues match={match} view={view} />
      {view.status === "playing" ? (
        <Message
          last={last}
          text={remark ?? remarkOn(view, last)}
          spoken={`${spellOut(view.tiles)}. ${t("missesLeft", { n: view.wrongGuessesLeft })} ${isNewRound ? clues : ""}`}
        />
      ) : (
        <Message
          last={last}
          verdict={t(view.status)}
          text={remark}
          spoken={t("answerWas", { answer: view.answer[0]?.text ?? "" })}
        />
      )}
      {isOver ? <Onward {...props} /> : <Controls {...props} />}
    </GameFrame>
  );
}
