// Opens a game on a list, and shows its round or its summary.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { EngineError } from "../../wasm/js/boundary.ts";
import type { Game } from "../../wasm/js/types.ts";
import { later } from "../app/later.tsx";
import { useStore } from "../app/store.ts";
import { useAsync } from "../app/use-async.ts";
import { answered } from "../handout/visit.ts";
import { Hangman } from "../hangman/Hangman.tsx";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../lists/list.ts";
import { Scramble } from "../scramble/Scramble.tsx";
import { preferences } from "../settings/preferences.ts";
import { Notice } from "../ui/Notice.tsx";
import type { GameProps } from "./GameFrame.tsx";
import { Match, type Setup } from "./match.ts";

const Summary = later(() => import("./Summary.tsx"));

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
    if (preferences.value.sounds) import("./sounds.ts").then(({ sound }) => sound(moment));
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
