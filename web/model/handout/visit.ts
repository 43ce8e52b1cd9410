// Pupils share machines, so a handout asks whose game it is that it finds.

import { signal } from "@preact/signals";
import { games } from "../../../wasm/js/generated/facts.ts";
import type { Game } from "../../../wasm/js/types.ts";
import { redirectTo, route } from "../../platform/router.ts";
import type { Playable } from "../lists/list.ts";
import { readSave, saveKey } from "../play/saves.ts";
import { prefer } from "../preferences.ts";

/** The seed of the handout whose games are known to be this player's. */
export const answered = signal<number | undefined>(undefined);

export function askWhoIsPlaying(): void {
  answered.value = undefined;
}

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

/** A bookmark may point into an earlier pupil's game, so it leads to Home and the question. A reload goes straight on. */
export function divertBookmark(): void {
  const [, screen, listId] = /^\/(\w+)\/(h\w+-\d+)$/.exec(route.value) ?? [];
  if (!games.some((game) => game === screen)) return;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "navigate") return;
  prefer({ listId });
  redirectTo();
}
