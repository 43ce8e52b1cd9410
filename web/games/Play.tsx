// Opens a game on a list, and shows its round or its summary.

import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { EngineError } from "../../wasm/js/boundary.ts";
import type { Game } from "../../wasm/js/types.ts";
import { EarlyYears } from "../board/early-years.ts";
import type { GameProps } from "../board/game.ts";
import { t } from "../languages/play-text.ts";
import { noteNameGiven } from "../model/handout/visit.ts";
import type { Playable } from "../model/lists/list.ts";
import { Match, type Setup } from "../model/play/match.ts";
import { placesElsewhere, saveKey } from "../model/play/saves.ts";
import { player } from "../model/players/players.ts";
import { preferences } from "../model/preferences.ts";
import { later } from "../ui/later.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useAsync } from "../ui/use-async.ts";
import { games } from "./games.ts";
import { SettingsButton } from "./SettingsButton.tsx";
import { useAfterMove } from "./use-after-move.ts";

const Summary = later(() => import("../board/Summary.tsx"));

type Board = FunctionComponent<GameProps>;
type Screen = (props: GameProps, Board: Board) => ComponentChildren;

const alone: Screen = (props, Board) => (props.view.isFinished ? <Summary {...props} /> : <Board {...props} />);

function Opened({ match, Board, setup, screen }: { match: Match; Board: Board; setup: Setup; screen: Screen }) {
  const { rules, letterCase, list } = setup;
  const moment = match.moment.value;
  const settingsButton = useMemo(() => <SettingsButton list={list} />, [match]);
  useAfterMove(match, setup.teams === 0);
  useLayoutEffect(() => match.adjust(setup), [match, rules, letterCase]);
  useLayoutEffect(() => {
    if (preferences.value.sounds) import("../board/sounds.ts").then(({ sound }) => sound(moment));
  }, [moment]);
  const remark = moment.hasCaughtUp ? t("movedOn") : undefined;
  return screen({ game: games[match.game], match, rules, settingsButton, remark, ...moment }, Board);
}

interface Props {
  game: Game;
  list: Playable;
  teams?: number;
  screen?: Screen;
}

/** A list that was damaged in storage may have no word left to play. */
function ifEmpty(error: unknown): null {
  if (error instanceof EngineError && error.code === "empty-list") return null;
  throw error;
}

export function Play({ game, list, teams = 0, screen = alone }: Props) {
  const { rules: ownRules, letterCase: ownCase } = preferences.value;
  const { shufflesLetters, loadBoard, findVoice } = games[game];
  const rules = useMemo(() => list.lesson?.rules ?? { ...ownRules, ...list.rules }, [list.lesson, ownRules]);
  const letterCase = rules.earlyYears ? "small" : ownCase;
  const setup: Setup = { game, list, teams, letterCase, shufflesLetters, rules };
  const place = teams === 0 ? placesElsewhere.get(saveKey(game, list.id)) : undefined;
  const open = async (signal: AbortSignal) => {
    const both = await Promise.all([Match.open({ ...setup, place, voice: findVoice?.(list) }, signal), loadBoard()]);
    // The player left while the board was loading, so no screen will close the match.
    if (signal.aborted) both[0].close();
    return both;
  };
  const opened = useAsync((signal) => open(signal).catch(ifEmpty), [list.changedAt, player.value.id]);
  useLayoutEffect(() => {
    if (list.lesson && teams === 0) noteNameGiven(list.lesson);
  }, []);
  if (opened === null) return <Notice title={t("noListTitle")}>{t("noList")}</Notice>;
  if (!opened) return <main class="fallback">{t("loading")}</main>;
  return (
    <EarlyYears.Provider value={rules.earlyYears}>
      <Opened match={opened[0]} Board={opened[1].default} setup={setup} screen={screen} />
    </EarlyYears.Provider>
  );
}
