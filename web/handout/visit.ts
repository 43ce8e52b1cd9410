// Pupils share machines, so a handout asks whose game it is that it finds.
import type { Game } from "../../wasm/js/types.ts";
import { Store } from "../app/store.ts";
import { readSave, saveKey } from "../game/saves.ts";
import type { Playable } from "../lists/list.ts";

/** The seed of the handout whose games are known to be this player's. */
export const answered = new Store<number | undefined>(undefined);

export interface EarlierGame {
  game: Game;
  listId: string;
}

/** The saved games of all lists that came with `chosen`, the latest first. */
export function earlierGames(lists: readonly Playable[], { lesson }: Playable): EarlierGame[] {
  if (!lesson) return [];
  return lists
    .filter((list) => list.lesson?.seed === lesson.seed)
    .flatMap(({ id }) => lesson.games.map((game) => ({ game, listId: id, at: readSave(saveKey(game, id))?.playedAt })))
    .filter(({ at }) => at !== undefined)
    .sort((a, b) => Number(b.at) - Number(a.at));
}
