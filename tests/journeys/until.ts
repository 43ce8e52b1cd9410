// Waits for a condition rather than for a time.
import { setTimeout as pause } from "node:timers/promises";

/** Milliseconds. Generous, since it only decides how long a failure takes to show. */
export const patience = 60_000;

/** Repeats `attempt` until it stops throwing, and gives its result, or in the end its last error. */
export async function until(attempt) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(50);
  }
}
