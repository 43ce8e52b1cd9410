// What the page reads from an LMS and writes to it, for one learner's visit.
import { wellFormed } from "../../../wasm/js/boundary.ts";
import type { Lms } from "../../platform/lms.ts";
import type { Player } from "../players/players.ts";

/** How far the graded game has got. */
export interface Progress {
  attempt: number;
  /** Answers in this attempt. */
  answers: number;
  /** The engine's compact form of the game. */
  place: string;
}

export interface Standing extends Progress {
  score: number;
  hasReachedEnd: boolean;
}

const version = 2;
const longestSuspendData = 4096;

const status = "cmi.core.lesson_status";
const score = "cmi.core.score.raw";
const suspendData = "cmi.suspend_data";

/** Set once and never changed by the page. An LMS makes `passed` or `failed` of `completed` if it has a pass mark. */
const finalStatuses = ["completed", "passed", "failed"];

export const isFurther = (one: Progress, other?: Progress): boolean =>
  (one.attempt - (other?.attempt ?? 1) || one.answers - (other?.answers ?? 0)) > 0;

/** `graded` is the attempt whose score the LMS holds. */
function readSuspendData(text: string): (Progress & { graded: number }) | undefined {
  const [, written, graded, attempt, answers, place = ""] = /^(\d+)\.(\d+)\.(\d+)\.(\d+)\.(.*)$/s.exec(text) ?? [];
  if (Number(written) !== version) return undefined;
  return { graded: Number(graded), attempt: Number(attempt), answers: Number(answers), place };
}

/** A place that does not fit is left out. The game then resumes only on the same computer. */
function writeSuspendData(graded: number, { attempt, answers, place }: Progress): string {
  const head = `${version}.${graded}.${attempt}.${answers}.`;
  return head.length + place.length > longestSuspendData ? head : head + place;
}

/** As HH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class Course {
  readonly learner: Player;
  /** What the LMS is known to hold. */
  stored?: Progress;
  readonly #lms: Lms;
  readonly #startedAt = Date.now();
  #graded?: number;
  #isFinal: boolean;
  #hasStarted: boolean;

  constructor(lms: Lms) {
    this.#lms = lms;
    // A guest has no id, and must not get the last guest's game.
    const id = lms.get("cmi.core.student_id") || crypto.getRandomValues(new Uint32Array(2)).join();
    const [last = "", ...rest] = lms.get("cmi.core.student_name").split(",");
    const name = [...rest, last].join(" ").replace(/\s+/g, " ").trim();
    this.learner = { id: `lms-${encodeURIComponent(wellFormed(id))}`, name };

    const suspended = readSuspendData(lms.get(suspendData));
    this.stored = suspended;
    this.#graded = suspended?.graded;
    this.#isFinal = finalStatuses.includes(lms.get(status));
    this.#hasStarted = this.#isFinal || lms.get(status) === "incomplete";
  }

  /** Stores the place, and the score and status as far as they may still change. False if the LMS refused. */
  report(standing: Standing): boolean {
    this.#graded ??= standing.attempt;
    // A game that could not be resumed starts again with no score, which must not replace the one that was earned.
    const isScored =
      !this.#isFinal && standing.attempt === this.#graded && standing.score >= Number(this.#lms.get(score));
    const isStored = this.#lms.store({
      [suspendData]: writeSuspendData(this.#graded, standing),
      ...(isScored && { "cmi.core.score.min": "0", "cmi.core.score.max": "100", [score]: String(standing.score) }),
      ...(!this.#isFinal && { [status]: standing.hasReachedEnd ? "completed" : "incomplete" }),
      ...this.#session(),
    });
    this.#hasStarted = true;
    if (isStored) {
      this.stored = standing;
      this.#isFinal ||= standing.hasReachedEnd;
    }
    return isStored;
  }

  /** SCORM 1.2 turns `not attempted` into `completed` when a session is finished, so such a session is left open. */
  leave(): void {
    if (!this.#hasStarted) return;
    this.#lms.store(this.#session());
    this.#lms.finish();
  }

  /** Without `suspend`, an LMS may begin the next visit with no score and no place. */
  #session(): Record<string, string> {
    return { "cmi.core.exit": "suspend", "cmi.core.session_time": timespan(Date.now() - this.#startedAt) };
  }
}
