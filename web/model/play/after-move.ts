// Tells whatever keeps track of one player's work that their game has opened, or that they have moved.
import type { Match, Moment } from "./match.ts";

const listeners: ((match: Match, moment: Moment) => unknown)[] = [];

/** The match is still open during the call, but may be closed once a listener has awaited anything. */
export function afterMove(match: Match, moment: Moment): void {
  for (const listener of listeners) listener(match, moment);
}
