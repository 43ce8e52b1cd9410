// The date, as the engine takes it.

const dayLength = 24 * 60 * 60 * 1000;

/** The local calendar date as days since 1 January 1970. It counts in UTC, where summer time changes no day's length. */
export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayLength;
}
