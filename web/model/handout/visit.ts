// Pupils share computers, so on each visit a handout asks who is playing.
import { signal } from "@preact/signals";
import { games } from "../../../wasm/js/generated/facts.ts";
import { redirectTo, route } from "../../platform/router.ts";
import { isPlayerFixed, player } from "../players/players.ts";
import { prefer } from "../preferences.ts";
import type { Lesson } from "./lesson.ts";

/** The seed of the handout for which the question has been answered. */
const answered = signal<number | undefined>(undefined);

export function noteNameGiven({ seed }: Lesson): void {
  answered.value = seed;
}

export function askWhoIsPlaying(): void {
  answered.value = undefined;
}

/** Only a test insists on a name. */
export const lacksName = (lesson?: Lesson): boolean =>
  !!lesson?.rules.isTest && !isPlayerFixed.value && !player.value.name;

export const mustAskName = (lesson: Lesson): boolean =>
  !isPlayerFixed.value && (answered.value !== lesson.seed || lacksName(lesson));

/** A bookmark may point into an earlier pupil's game, so it leads to Home and the question. A reload goes straight on. */
export function divertBookmark(): void {
  const [, screen, listId] = /^\/(\w+)\/(h\w+-\d+)$/.exec(route.value) ?? [];
  if (!games.some((game) => game === screen)) return;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "navigate") return;
  prefer({ listId });
  redirectTo();
}
