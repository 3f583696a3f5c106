const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

/** The waits between a report's tries. They span three days, as in the example of Standard Webhooks. */
const WAITS_MS = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR];
const LONGEST_WAIT_MS = 24 * HOUR;

export const DELIVERY_ATTEMPTS = WAITS_MS.length + 1;

/** Nothing after the last try. A receiver's `Retry-After` holds if it is longer, up to a day. */
export function waitBeforeNextTryMs(attempt: number, askedMs = 0): number | undefined {
  const wait = WAITS_MS[attempt - 1];
  // The jitter keeps the reports of one outage from all coming back at once.
  return wait && Math.max(wait * (1 + Math.random() / 10), Math.min(askedMs, LONGEST_WAIT_MS));
}
