import { MOST_TAKEOVERS, SUSPECT_TAKEOVERS } from "@slotwork/db/queue";
import { Shares } from "@slotwork/server/sharing";

/** How many runs that have outlived two workers are tried together. */
const GROUP_SIZE = 32;

/**
 * Finds the run that kills its workers among those that only shared them. Runs that were taken over once go on together.
 * After a second time they are tried in groups, and after a third one at a time, though beside runs that are not
 * under suspicion. One that outlasts its probation is cleared.
 */
export class Suspects {
  private readonly places = new Shares({ each: GROUP_SIZE, all: GROUP_SIZE });

  /** Gives the function that ends a run's probation, or nothing if the run has to wait for others'. */
  admit(takeovers: number): (() => void) | undefined {
    if (takeovers < SUSPECT_TAKEOVERS || takeovers >= MOST_TAKEOVERS) return () => {};
    return this.places.tryTake("suspects", takeovers === SUSPECT_TAKEOVERS ? 1 : GROUP_SIZE);
  }
}
