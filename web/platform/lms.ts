// The connection to a learning management system (LMS), through SCORM 1.2's `API` object. Every value is a string.

interface Api {
  LMSInitialize(none: ""): unknown;
  LMSFinish(none: ""): unknown;
  LMSCommit(none: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

export interface Lms {
  /** Empty if the LMS has no such value. */
  get(name: string): string;
  /** Sets the values and commits them. False if the LMS refused any of that. */
  store(values: Record<string, string>): boolean;
  finish(): void;
}

/** An LMS's code may throw, and so does reading from a window of another origin. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Some systems answer with a boolean. */
const succeeds = (call: () => unknown): boolean => attempt(() => String(call())) === "true";

/** The window itself, then each of its parents. */
function withParents(start: Window | null | undefined): Window[] {
  if (!start) return [];
  return start.parent === start ? [start] : [start, ...withParents(start.parent)];
}

function findApi(own: Window): Api | undefined {
  const frames = withParents(own);
  const openers = frames.flatMap((frame) => attempt(() => withParents(frame.opener)) ?? []);
  const apiOf = (holder: Window & { API?: Api }) => attempt(() => holder.API?.LMSInitialize && holder.API);
  return [...frames, ...openers].map(apiOf).find(Boolean);
}

/** Undefined if there is no LMS in reach. */
export function connectToLms(own: Window): Lms | undefined {
  const api = findApi(own);
  if (!api) return undefined;
  const get = (name: string): string => attempt(() => String(api.LMSGetValue(name) ?? "")) ?? "";
  // After a reload the LMS refuses to start again, but the session is still there.
  if (!succeeds(() => api.LMSInitialize("")) && !get("cmi.core.student_id")) return undefined;
  return {
    get,
    store(values) {
      const accepted = Object.entries(values).map(([name, value]) => succeeds(() => api.LMSSetValue(name, value)));
      return succeeds(() => api.LMSCommit("")) && !accepted.includes(false);
    },
    finish: () => void attempt(() => api.LMSFinish("")),
  };
}
