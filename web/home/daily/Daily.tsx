// Daily: the day's five words, each on its game's own board, and then the result.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { standingOf } from "../../../wasm/js/daily.ts";
import { wordsInDaily } from "../../../wasm/js/generated/facts.ts";
import type { Bindings } from "../../../wasm/js/types.ts";
import type { GameProps } from "../../board/game.ts";
import { Play } from "../../games/Play.tsx";
import { SettingsButton } from "../../games/SettingsButton.tsx";
import { t } from "../../languages/tools-text.ts";
import { marksOn, readDiary } from "../../model/daily/diary.ts";
import { keepDays } from "../../model/daily/keep.ts";
import { forgetOtherRounds, listFor, roundsOf } from "../../model/daily/rounds.ts";
import { player } from "../../model/players/players.ts";
import { engine as wholeEngine } from "../../platform/engine.ts";
import { goTo } from "../../platform/router.ts";
import { today } from "../../platform/today.ts";
import { useAsync } from "../../ui/use-async.ts";
import { Result, type Sitting } from "./Result.tsx";

const marksOf = ({ playerId, day }: Sitting): number[] => marksOn(day, readDiary(playerId)) ?? [];

/** With no list, the settings offer no rules to change. */
const settingsButton = <SettingsButton list={undefined} />;

interface WordProps {
  sitting: Sitting;
  /** Which of the day's words, from 0. */
  place: number;
  props: GameProps;
  Board: FunctionComponent<GameProps>;
  onLeave(): void;
}

function Word({ sitting, place, props, Board, onLeave }: WordProps) {
  const { engine, playerId, day } = sitting;
  const { match, view, last } = props;
  useLayoutEffect(() => {
    const marks = marksOf(sitting);
    const isOver = view.status !== "playing";
    if (marks.length !== place) {
      // The diary says which word is next, also when another tab has gone on or storage has been cleared.
      const isShowingOutcome = isOver && !view.isFinished;
      if (!isShowingOutcome) onLeave();
    } else if (isOver) {
      keepDays(engine, playerId, [[day, [...marks, engine.dailyMark(view.status === "won", view.hints)]]]);
    } else if (view.isFinished) {
      // "quit" was typed, which only leaves the word for later.
      match.play("resume");
      goTo();
    } else if (last) {
      keepDays(engine, playerId, [[day, marks]]);
    }
  }, [view]);
  const inFive = { words: wordsInDaily, wordNumber: place + 1, isLastRound: place + 1 === wordsInDaily };
  return <Board {...props} view={{ ...view, ...inFive }} settingsButton={settingsButton} />;
}

function Puzzle({ sitting, onNewDay }: { sitting: Sitting; onNewDay(): void }) {
  const { playerId, day, rounds } = sitting;
  const [place, setPlace] = useState(() => marksOf(sitting).length);
  const round = rounds[place];
  const title = t(day < today() ? "yesterdaysDaily" : "daily");
  const list = useMemo(() => round && listFor(round, day, place, title), [place, title]);
  useLayoutEffect(() => forgetOtherRounds(playerId, day, place), [place]);
  if (!round || !list) return <Result {...sitting} onNewDay={onNewDay} />;
  const onLeave = (): void => setPlace(marksOf(sitting).length);
  return (
    <Play
      key={place}
      game={round.game}
      list={list}
      screen={(props, Board) => <Word {...{ sitting, place, props, Board, onLeave }} />}
    />
  );
}

/** The day is chosen once, so that midnight does not change the words under the player. */
async function sitDown(engine: Bindings, playerId: string): Promise<Sitting> {
  // The streak that Home shows is out of date if the clock has been put right.
  keepDays(engine, playerId, []);
  const day = standingOf(engine, readDiary(playerId)?.days ?? [], today()).dayToPlay;
  return { engine, playerId, day, rounds: await roundsOf(day) };
}

export default function Daily() {
  const { id } = player.value;
  const [askedOn, askAgain] = useState(0);
  const sitting = useAsync(async () => sitDown(await wholeEngine(), id), [id, askedOn]);
  if (!sitting) return <main class="fallback">{t("loading")}</main>;
  return <Puzzle key={`${sitting.playerId} ${sitting.day}`} sitting={sitting} onNewDay={() => askAgain(today())} />;
}
