// Work that must not delay the screen, and must not be lost either.

export interface Chore {
  /** Does the work after the next paint, or when the page is hidden if that comes first. */
  schedule(): void;
  /** Does the work now, if it is scheduled. */
  finish(): void;
}

/** It watches for the page being hidden until `signal` aborts. */
export function afterPaint(work: () => void, signal: AbortSignal): Chore {
  let isScheduled = false;
  const finish = (): void => {
    if (!isScheduled) return;
    isScheduled = false;
    work();
  };
  addEventListener("pagehide", finish, { signal });
  addEventListener("visibilitychange", finish, { signal });
  return {
    finish,
    schedule(): void {
      if (!isScheduled) requestAnimationFrame(() => setTimeout(finish));
      isScheduled = true;
    },
  };
}
