// Opens a game on a list, and shows its round or its summary.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { EngineError } from "../../wasm/js/boundary.ts";
import type { Game } from "../../wasm/js/types.ts";
import type { GameProps } from "../board/GameFrame.tsx";
import { t } from "../languages/play-text.ts";
import { answered } from "../model/handout/visit.ts";
import type { Playable } from "../model/lists/list.ts";
import { Match, type Setup } from "../model/play/match.ts";
import { preferences } from "../model/preferences.ts";
import { useStore } from "../platform/store.ts";
import { later } from "../ui/later.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useAsync } from "../ui/use-async.ts";
import { Hangman } from "./hangman/Hangman.tsx";
import { Scramble } from "./scramble/Scramble.tsx";

const Summary = later(() => import("../board/Summary.tsx"));

export function Round(props: GameProps) {
  return props.match.game === "hangman" ? <Hangman {...props} /> : <Scramble {...props} />;
}

type Screen = (props: GameProps) => ComponentChildren;

const alone: Screen = (props) => (props.view.isFinished ? <Summary {...props} /> : <Round {...props} />);

function Opened({ match, setup, screen }: { match: Match; setup: Setup; screen: Screen }) {
  const { rules, letterCase } = setup;
  const moment = useStore(match.moment);
  useLayoutEffect(() => () => match.close(), [match]);
  useLayoutEffect(() => match.adjust(rules, letterCase), [match, rules, letterCase]);
  useLayoutEffect(() => {
    if (preferences.value.sounds) import("../board/sounds.ts").then(({ sound }) => sound(moment));
  }, [moment]);
  return screen({ match, rules, ...moment });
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
  const { rules: ownRules, letterCase } = useStore(preferences);
  const setup: Setup = { game, list, teams, letterCase, rules: list.lesson?.rules ?? ownRules };
  const match = useAsync((signal) => Match.open(setup, signal).catch(ifEmpty), [setup.rules.accentsCount]);
  useLayoutEffect(() => {
    if (list.lesson && teams === 0) answered.set(list.lesson.seed);
  }, []);
  if (match === null) return <Notice title={t("noListTitle")}>{t("noList")}</Notice>;
  return match ? <Opened match={match} setup={setup} screen={screen} /> : <main class="fallback">{t("loading")}</main>;
}
