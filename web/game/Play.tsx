// Opens a game on a list, and shows its round or its summary.
import { useLayoutEffect } from "preact/hooks";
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
import type { Rules } from "../settings/rules.ts";
import { Match } from "./match.ts";

const Summary = later(() => import("./Summary.tsx"));

function Round({ match, rules }: { match: Match; rules: Rules }) {
  const moment = useStore(match.moment);
  useLayoutEffect(() => () => match.close(), [match]);
  useLayoutEffect(() => match.adjust(rules), [match, rules]);
  if (moment.view.isFinished) return <Summary match={match} view={moment.view} />;
  const Screen = match.game === "hangman" ? Hangman : Scramble;
  return <Screen match={match} rules={rules} {...moment} />;
}

export function Play({ game, list }: { game: Game; list: Playable }) {
  const ownRules = useStore(preferences).rules;
  const rules = list.lesson?.rules ?? ownRules;
  const match = useAsync(
    async (signal) => {
      answered.set(list.lesson?.seed);
      const opened = await Match.open(game, list, rules, { signal });
      if (signal.aborted) opened.close();
      return opened;
    },
    [rules.accentsCount],
  );
  return match ? <Round match={match} rules={rules} /> : <main class="fallback">{t("loading")}</main>;
}
