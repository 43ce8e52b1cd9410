// What both games have around and under their puzzle.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { View } from "../../wasm/js/types.ts";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import type { LastMove } from "../model/play/match.ts";
import { Header } from "../ui/Header.tsx";
import { later } from "../ui/later.tsx";
import type { GameProps } from "./game.ts";
import { useRoomAboveKeyboard } from "./use-system-keyboard.ts";

const loadSayButton = () => import("./SayButton.tsx");
const SayButton = later(loadSayButton);

export function GameFrame({ children, ...props }: GameProps & { children: ComponentChildren }) {
  const { game, match, view, rules, settingsButton } = props;
  const room = useRoomAboveKeyboard();
  // Its part of the file is evaluated now, and not on the key press that ends the round.
  useEffect(() => void loadSayButton(), []);
  const { round, status, words, isSecondTry } = view;
  const done = view.right + view.missed;
  // Most moves change nothing here.
  const header = useMemo(
    () => (
      <Header
        title={game.title(match.list)}
        detail={[
          <bdi>{match.list.title}</bdi>,
          words > 1 && ` · ${t("progress", { done, total: words })}`,
          isSecondTry && ` · ${t("secondTry")}`,
        ]}
      >
        {(rules.sayWord || status !== "playing") && <SayButton {...props} />}
        {settingsButton}
      </Header>
    ),
    [match, rules, round, status, words, done, isSecondTry, interfaceLanguage.value],
  );
  return (
    <main class={`game ${match.game} ${view.status}${room ? " typing" : ""}`} style={room}>
      {header}
      {children}
    </main>
  );
}

interface MessageProps {
  last?: LastMove;
  /** In large type, at the end of a round. */
  verdict?: string;
  text?: string;
  /** What a sighted player takes in from the board. */
  spoken: string;
}

/** Answers every move, to the eye and to a screen reader. */
export function Message({ last, verdict, text, spoken }: MessageProps) {
  return (
    <div class="message" role="status">
      <p key={last?.serial}>
        {verdict && <strong>{verdict}</strong>} {text && <span>{text}</span>} <span class="unseen">{spoken}</span>
      </p>
    </div>
  );
}

/** A built-in list's clues are in its language. A teacher's are as often translations, so they claim none. */
export function Clues({ clues, list }: { clues: readonly string[]; list: Playable }) {
  // Long ones shrink and then scroll, so that they never crowd out the puzzle.
  const areLong = clues.join("").length > 150;
  return (
    <div class={areLong ? "clues long" : "clues"} tabIndex={areLong ? 0 : undefined}>
      {clues.filter(Boolean).map((clue) => (
        <p>
          <span class="unseen">{t("clue")}: </span>
          <bdi lang={list.origin === "built-in" ? list.language : undefined}>{clue}</bdi>
        </p>
      ))}
    </div>
  );
}

export const nextLabel = (view: View): string => t(view.isLastRound ? "seeResults" : "next");

/** -1 for one player. */
export const teamInTurn = (view: View): number => view.teams.findIndex(({ hasTurn }) => hasTurn);
