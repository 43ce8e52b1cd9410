// Any game on the projector, under a bar of teams.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameProps } from "../../board/game.ts";
import { teamInTurn } from "../../board/round.ts";
import { Play } from "../../games/Play.tsx";
import { t } from "../../languages/tools-text.ts";
import type { Playable } from "../../model/lists/list.ts";
import { readLineUp } from "../../model/play/line-up.ts";
import { leaveFullScreen, toggleFullScreen } from "../../platform/full-screen.ts";
import { redirectTo } from "../../platform/router.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Timer } from "./Timer.tsx";
import { useUndoKey } from "./use-undo-key.ts";
import "./team-name.css";
import "./Room.css";

/** Goes with a pass, to tell the timer's from a team's own. */
const byTimer = "timer";

/** Says why the turn changed when no guess changed it, and who won a round, since the turn has moved on by then. */
function remarkOn({ view, last }: GameProps, names: string[]): string | undefined {
  if (!last) return undefined;
  if (last.move === "undo") return last.outcome === "done" ? t("undone") : undefined;
  if (view.status === "won") {
    const team = teamInTurn(last.before);
    const points = (view.teams[team]?.score ?? 0) - (last.before.teams[team]?.score ?? 0);
    return points > 0 ? t("scored", { name: names[team] ?? "", n: `+${points}` }) : undefined;
  }
  if (last.move !== "pass" || last.outcome !== "done") return undefined;
  const turn = t("turnOf", { name: names[teamInTurn(view)] ?? "" });
  return last.text === byTimer ? `${t("timeUp")} ${turn}` : turn;
}

function TeamBar({ match, view, last, names, seconds }: GameProps & { names: string[]; seconds: number }) {
  const isPlaying = view.status === "playing";
  const current = teamInTurn(view);
  const scores = view.teams.map(({ score }, team) => `${names[team]} ${score}`).join(", ");
  const undos = useRef(0);
  if (last?.move === "undo" && last.outcome === "done") undos.current = last.serial;

  useUndoKey(match);

  return (
    <section class="team-bar" aria-label={t("teams")}>
      <ul style={{ "--longest": Math.max(...names.map(({ length }) => length)) }}>
        {view.teams.map(({ score, hasTurn }, team) => (
          <li aria-current={hasTurn || undefined}>
            <bdi>{names[team]}</bdi> <strong key={score}>{score}</strong>
          </li>
        ))}
      </ul>
      <p class="unseen" role="status">
        {scores}. {t("turnOf", { name: names[current] ?? "" })}
      </p>
      <div>
        {seconds > 0 && (
          <Timer
            listId={match.list.id}
            seconds={seconds}
            turn={`${view.round} ${current} ${undos.current}`}
            isRunning={isPlaying}
            onTimeUp={() => match.play("pass", byTimer)}
          />
        )}
        <IconButton icon="undo" label={t("undo")} unavailable={!view.canUndo} onClick={() => match.play("undo")} />
        <IconButton icon="skip" label={t("pass")} unavailable={!isPlaying} onClick={() => match.play("pass")} />
        {document.fullscreenEnabled && <IconButton icon="expand" label={t("fullScreen")} onClick={toggleFullScreen} />}
      </div>
    </section>
  );
}

export default function Room({ list }: { list: Playable }) {
  useLayoutEffect(() => leaveFullScreen, []);
  const lineUp = readLineUp(list.id);
  useLayoutEffect(() => {
    if (!lineUp) redirectTo("teams", list.id);
  }, []);
  if (!lineUp) return null;
  const names = lineUp.names.map((name, team) => name.trim() || t("team", { n: team + 1 }));

  const screen = (props: GameProps, Board: FunctionComponent<GameProps>) =>
    props.view.isFinished ? (
      <Scoreboard {...props} names={names} />
    ) : (
      <div class={`room ${lineUp.game}`}>
        <TeamBar {...props} names={names} seconds={lineUp.seconds} />
        <Board {...props} remark={remarkOn(props, names) ?? props.remark} />
      </div>
    );
  return <Play game={lineUp.game} list={list} teams={names.length} screen={screen} />;
}
