// Opens a game on a list, and shows its round or its summary.
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../wasm/js/types.ts";
import { later } from "../app/later.tsx";
import { useStore } from "../app/store.ts";
import { useAsync } from "../app/use-async.ts";
import { Hangman } from "../hangman/Hangman.tsx";
import { t } from "../languages/play-text.ts";
import { findList } from "../lists/shelf.ts";
import { Scramble } from "../scramble/Scramble.tsx";
import { preferences } from "../settings/preferences.ts";
import type { Rules } from "../settings/rules.ts";
import { Notice } from "../ui/Notice.tsx";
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

export function Play({ game, listId }: { game: Game; listId: string }) {
  const { rules } = useStore(preferences);
  const match = useAsync(
    async (signal) => {
      const list = await findList(listId);
      if (!list) return null;
      const opened = await Match.open(game, list, rules, { signal });
      if (signal.aborted) opened.close();
      return opened;
    },
    [rules.accentsCount],
  );
  if (match === null) return <Notice title={t("noListTitle")}>{t("noList")}</Notice>;
  if (match) return <Round match={match} rules={rules} />;
  return <main class="fallback">{t("loading")}</main>;
}
