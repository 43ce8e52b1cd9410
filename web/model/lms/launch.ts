// Joins the page of an LMS package to its course: who is playing, where the graded game resumes, and what is reported.
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Game } from "../../../wasm/js/types.ts";
import { connectToLms } from "../../platform/lms.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";
import type { Playable } from "../lists/list.ts";
import { onEachMove } from "../play/after-move.ts";
import type { Match, Moment } from "../play/match.ts";
import { placesElsewhere, saveKey } from "../play/saves.ts";
import { playAs } from "../players/players.ts";
import { Course, isFurther, type Standing } from "./course.ts";

/** Set while this device has answers that the LMS lacks. Calling it sends them again. */
export const sendAgain = signal<(() => void) | undefined>(undefined);

const standingSchema = v.object({
  attempt: v.number(),
  answers: v.number(),
  place: v.string(),
  score: v.number(),
  hasReachedEnd: v.boolean(),
});

/** The latest standing of each attempt that the LMS has not taken, oldest first. */
const unsentSchema = v.object({ version: v.literal(2), standings: v.array(standingSchema) });

/** Only Spell shows that a word is known. */
const gradedOf = (games: readonly Game[]): Game | undefined => games.find((game) => game === "spell") ?? games[0];

function standingOf(match: Match): Standing {
  const { view } = match.moment.peek();
  // The last answer ends the game, even if the pupil leaves without looking at the summary.
  const isOver = view.isFinished ? !view.canResume : view.isLastRound && view.status !== "playing";
  return {
    attempt: view.attemptNumber,
    answers: match.record().length,
    place: match.place(),
    score: match.score(),
    hasReachedEnd: isOver && !view.isPractice,
  };
}

/** Returns the game of `list` that is graded. With no LMS in reach it does nothing, and returns undefined. */
export function joinCourse(list: Playable): Game | undefined {
  const game = gradedOf(list.lesson?.games ?? []);
  const lms = connectToLms(window);
  if (!game || !lms) return undefined;
  const course = new Course(lms);
  playAs(course.learner);

  const key = saveKey(game, list.id, course.learner.id);
  if (course.stored) placesElsewhere.set(key, course.stored.place);

  const unsentKey = `unsent:${key}`;
  let unsent = (readLocal(unsentKey, unsentSchema)?.standings ?? []).filter((one) => isFurther(one, course.stored));
  const send = (): void => {
    while (unsent[0] && course.report(unsent[0])) unsent.shift();
    writeLocal(unsentKey, unsent.length > 0 ? { version: 2, standings: unsent } : undefined);
    sendAgain.value = unsent.length > 0 ? send : undefined;
  };
  // Opening the page changes no score, so answers that never arrived wait for a press or for the next answer.
  if (unsent.length > 0) sendAgain.value = send;

  let latest: { match: Match; moment: Moment } | undefined;
  const report = (match: Match): void => {
    if (match.game !== game || match.list.id !== list.id) return;
    latest = { match, moment: match.moment.peek() };
    if (!latest.moment.last) return;
    const standing = standingOf(match);
    if (standing.answers === 0 || standing.place === (unsent.at(-1) ?? course.stored)?.place) return;
    unsent = [...unsent.filter(({ attempt }) => attempt < standing.attempt), standing];
    send();
  };
  onEachMove(report);
  addEventListener("pagehide", ({ persisted }) => {
    // The last move may not have been painted, and so not passed on.
    if (latest && latest.moment !== latest.match.moment.peek()) report(latest.match);
    if (!persisted) course.leave();
  });
  return game;
}
