import { MOST_TAKEOVERS, SUSPECT_TAKEOVERS } from "@slotwork/db/queue";
import { Shares } from "@slotwork/server/sharing";

/** How many runs that have outlived two workers are tried together. */
const GROUP_SIZE = 32;
const SOONEST_TRY_MS = 500;
const BETWEEN_TRIES_MS = 50;

/**
 * Finds the run that kills its workers among those that only shared them. Runs that were taken over once go on together.
 * After a second time they are tried in groups, and after a third one at a time, though beside runs that are not
 * under suspicion. One that outlasts its probation is cleared.
 */
export class Suspects {
  private readonly places = new Shares({ each: GROUP_SIZE, all: GROUP_SIZE });
  private lastTry = -Infinity;

  /** Gives the function that ends a run's probation, or nothing if the run has to wait for others'. */
  admit(takeovers: number): (() => void) | undefined {
    if (takeovers < SUSPECT_TAKEOVERS || takeovers >= MOST_TAKEOVERS) return () => {};
    return this.places.tryTake("suspects", takeovers === SUSPECT_TAKEOVERS ? 1 : GROUP_SIZE);
  }

  /** How long a run that found no place waits. Hundreds that each asked twice a second would leave no time for the runs. */
  nextTryIn(now: number): number {
    this.lastTry = Math.max(now + SOONEST_TRY_MS, this.lastTry + BETWEEN_TRIES_MS);
    return Math.round(this.lastTry - now);
  }
}
