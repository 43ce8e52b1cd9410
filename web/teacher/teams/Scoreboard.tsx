// The final scores.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameProps } from "../../board/game.ts";
import { t } from "../../languages/tools-text.ts";
import { Button } from "../../ui/Button.tsx";
import { Header } from "../../ui/Header.tsx";
import { useUndoKey } from "./use-undo-key.ts";
import "./team-name.css";
import "./Scoreboard.css";

export function Scoreboard({ match, view, names }: GameProps & { names: string[] }) {
  const ranked = view.teams
    .map((team, index) => ({ ...team, name: names[index] ?? "" }))
    .sort((a, b) => a.place - b.place);
  const [first, second] = ranked;
  const verdict = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => verdict.current?.focus(), []);
  useUndoKey(match);
  return (
    <main class={`sheet wide scoreboard ${match.game}`}>
      <Header title={t("results")} detail={<bdi>{match.list.title}</bdi>} />
      <h2 tabIndex={-1} ref={verdict}>
        {second?.place === 1 ? t("draw") : t("winner", { name: first?.name ?? "" })}
      </h2>
      <ol class="stack">
        {ranked.map(({ name, place, score }) => (
          <li class={place === 1 ? "leader" : undefined} style={{ "--share": score / (first?.score || 1) }}>
            <span class="tile">{place}</span> <bdi>{name}</bdi> <strong>{score}</strong>
          </li>
        ))}
      </ol>
      <div class="buttons">
        <Button primary onClick={() => match.play("again")}>
          {t("playAgain")}
        </Button>
        <Button icon="undo" onClick={() => match.play("undo")}>
          {t("undo")}
        </Button>
      </div>
    </main>
  );
}
