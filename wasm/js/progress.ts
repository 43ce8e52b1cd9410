// The engine's rules for what a player knows. core/progress says what they are.
import { inbound, read } from "./boundary.ts";
import type { Stage } from "./generated/facts.ts";
import type { Bindings, Candidate, Memory, Try } from "./types.ts";

export const newWord: Memory = { box: 0, day: 0, misspelling: "" };

/** A word that no list would take has an empty key. */
export const wordKeys = (engine: Bindings, words: readonly string[], language: string): string[] =>
  read(engine.wordKeys(words.map(inbound), language)).keys;

export const remember = (engine: Bindings, { box, day, misspelling }: Memory, attempt: Try): Memory =>
  read(engine.remember(box, day, inbound(misspelling), { ...attempt, typed: inbound(attempt.typed) }));

export const stageOf = (engine: Bindings, { box }: Memory): Stage => read(engine.stageOf(box)).stage;

export const isDue = (engine: Bindings, { box, day }: Memory, today: number): boolean => engine.isDue(box, day, today);

export const chooseSitting = (engine: Bindings, candidates: readonly Candidate[], today: number): string[] =>
  read(engine.chooseSitting(candidates, today)).keys;
