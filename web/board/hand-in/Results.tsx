// Chooses which of a list's results on this device to hand in.
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import type { Playable } from "../../model/lists/list.ts";
import type { Match } from "../../model/play/match.ts";
import { isPlayerFixed, player, players } from "../../model/players/players.ts";
import { keepResult, resultsOf } from "../../model/results/keep.ts";
import type { Result } from "../../model/results/result.ts";
import { Select } from "../../ui/fields.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { ResultText } from "./ResultText.tsx";

import "./Results.css";

/** A learner whom an LMS has named is not shown that anyone else plays here. */
export async function resultsOnDevice(list: Playable): Promise<{ own: Result[]; others: Result[] }> {
  const otherPlayers = isPlayerFixed.value ? [] : players.value.filter(({ id }) => id !== player.value.id);
  const [own = [], ...others] = await Promise.all([player.value, ...otherPlayers].map((one) => resultsOf(one, list)));
  return { own, others: others.flat() };
}

function labelOf({ game, attempt, tries, wordCount }: Result, { lesson }: Playable): string {
  const title = (game === "hangman" && lesson?.hangmanTitle) || t(game);
  return t("attemptAt", { game: title, attempt, right: tries.filter(({ isRight }) => isRight).length, wordCount });
}

interface Props {
  list: Playable;
  /** The game whose summary is on screen. Its result is the first choice. */
  match?: Match;
  name: string;
}

export default function Results({ list, match, name }: Props) {
  const [chosenId, choose] = useState<string>();
  const found = useAsync(async () => {
    const current = match && (await keepResult(match));
    return { current, ...(await resultsOnDevice(list)) };
  }, [list.id, match]);
  if (!found) return null;

  const own = found.own.map((result) => ({ ...result, name: name.trim() }));
  const choices = own.map((result) => ({ id: result.id, label: labelOf(result, list), results: [result] }));
  if (own.length > 1) choices.push({ id: "own", label: t("allMine", { count: own.length }), results: own });
  if (found.others.length > 0) {
    const results = [...own, ...found.others];
    choices.push({ id: "everyone", label: t("everyonesResults", { count: results.length }), results });
  }
  const firstId = found.current?.id ?? "own";
  const chosen = choices.find(({ id }) => id === (chosenId ?? firstId)) ?? choices[0];
  if (!chosen) return <p>{t("noResultYet")}</p>;
  return (
    <>
      {(choices.length > 1 || own.length === 0) && (
        <div class="which-result">
          <Select
            label={t("whichResult")}
            value={chosen.id}
            options={choices.map(({ id, label }) => [id, label])}
            onChange={(id) => choose(id)}
          />
        </div>
      )}
      {chosen.results.some((result) => !result.name) && <p class="banner">{t("resultHasNoName")}</p>}
      <ResultText key={chosen.id} results={chosen.results} />
    </>
  );
}
