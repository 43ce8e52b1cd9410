// Tells whatever keeps track of one player's work that their game has opened, or that they have moved.
import { rememberMove } from "../memory/memory.ts";
import { keepResult } from "../results/keep.ts";
import type { Match, Moment } from "./match.ts";

type Listener = (match: Match, moment: Moment) => unknown;

const listeners: Listener[] = [rememberMove, keepResult];

/** For a listener that most pages never load. */
export function onEachMove(listener: Listener): void {
  listeners.push(listener);
}

/** The match is still open during the call, but may be closed once a listener has awaited anything. */
export function afterMove(match: Match, moment: Moment): void {
  for (const listener of listeners) listener(match, moment);
}
