// What every game has around and under its puzzle.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import { Header } from "../ui/Header.tsx";
import { later } from "../ui/later.tsx";
import type { GameProps } from "./game.ts";
import { useRoomAboveKeyboard } from "./use-system-keyboard.ts";
import "./GameFrame.css";

const loadSayButton = () => import("./SayButton.tsx");
const SayButton = later(loadSayButton);

export function GameFrame({ children, ...props }: GameProps & { children: ComponentChildren }) {
  const { game, match, view, rules, settingsButton } = props;
  const room = useRoomAboveKeyboard();
  // Its part of the file is evaluated now, and not on the key press that ends the round.
  useEffect(() => void loadSayButton(), []);
  const { round, status, words, wordNumber, isSecondTry } = view;
  // Most moves change nothing here.
  const header = useMemo(
    () => (
      <Header
        title={game.title(match.list)}
        detail={[
          <bdi>{match.list.title}</bdi>,
          words > 1 && ` · ${t("progress", { n: wordNumber, total: words })}`,
          isSecondTry && ` · ${t("secondTry")}`,
        ]}
      >
        {(rules.sayWord || status !== "playing") && <SayButton {...props} />}
        {settingsButton}
      </Header>
    ),
    [match, rules, round, status, words, wordNumber, isSecondTry, interfaceLanguage.value],
  );
  return (
    <main class={`game ${match.game} ${view.status}${room ? " typing" : ""}`} style={room}>
      {header}
      {children}
    </main>
  );
}
