// A version 1 save names words by their place in the list, so it has to become version 2 before the list is edited.

import { games } from "../../../wasm/js/generated/facts.ts";
import type { Playable } from "../lists/list.ts";
import { firstPlayer } from "../players/players.ts";
import { preferences } from "../preferences.ts";
import { readLineUp } from "./line-up.ts";
import { Match } from "./match.ts";
import { readSave, saveKey } from "./saves.ts";

export async function upgradeSaves(list: Playable): Promise<void> {
  const { rules, letterCase } = preferences.value;
  const lineUp = readLineUp(list.id);
  const kinds = games.map((game) => ({ game, teams: 0 }));
  if (lineUp) kinds.push({ game: lineUp.game, teams: lineUp.names.length });
  for (const { game, teams } of kinds) {
    if (readSave(saveKey(teams ? "teams" : game, list.id, firstPlayer.id))?.version !== 1) continue;
    const match = await Match.open({
      game,
      teams,
      list,
      player: firstPlayer,
      rules: list.lesson?.rules ?? rules,
      letterCase,
      shufflesLetters: false,
    });
    match.close();
  }
}
