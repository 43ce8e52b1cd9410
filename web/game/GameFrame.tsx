// What both games have around and under their puzzle.
import type { ComponentChildren } from "preact";
import type { View } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import type { Rules } from "../settings/rules.ts";
import { SettingsButton } from "../settings/SettingsButton.tsx";
import { Header } from "../ui/Header.tsx";
import { gameTitle } from "./game-title.ts";
import type { LastMove, Match, Moment } from "./match.ts";

export interface GameProps extends Moment {
  match: Match;
  rules: Rules;
}

export function GameFrame({ match, view, children }: GameProps & { children: ComponentChildren }) {
  const detail = [
    <bdi>{match.list.title}</bdi>,
    view.words > 1 && ` · ${t("progress", { done: view.right + view.missed, total: view.words })}`,
    view.isSecondTry && ` · ${t("secondTry")}`,
  ];
  return (
    <main class={`game ${match.game} ${view.status}`}>
      <Header title={gameTitle(match.game, match.list)} detail={detail}>
        <SettingsButton hasOwnRules={!match.list.lesson} />
      </Header>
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

export function Clues({ clues }: { clues: readonly string[] }) {
  return (
    <div class="clues">
      {clues.filter(Boolean).map((clue) => (
        <p>
          <span class="unseen">{t("clue")}: </span>
          <bdi>{clue}</bdi>
        </p>
      ))}
    </div>
  );
}

export const nextLabel = (view: View): string => t(view.isLastRound ? "seeResults" : "next");
