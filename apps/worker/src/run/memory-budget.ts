import { LIMITS, MEGABYTE } from "@slotwork/core/common";

/** A run below this size is neither counted nor made to wait. */
const SMALL_BYTES = MEGABYTE / 4;
/** What a team's other runs, and all other runs, may take beside the largest. */
const TEAM_BYTES = 48 * MEGABYTE;
const WORKER_BYTES = 160 * MEGABYTE;

export interface Footprint {
  teamId: string;
  bytes: number;
}

/** Whether `run` may grow. The largest always may, so that some run ends and makes room. */
function fits(run: Footprint, others: readonly Footprint[], limit: number): boolean {
  const sizes = others.map(({ bytes }) => bytes);
  const largest = Math.max(0, ...sizes);
  return run.bytes >= largest || sizes.reduce((sum, bytes) => sum + bytes, run.bytes) - largest <= limit;
}

/** Keeps the runs that a worker has in memory from growing all at once. */
export class MemoryBudget {
  private readonly large = new Set<Footprint>();
  private readonly waiting = new Set<() => void>();

  /** Counts a run at its present size, and tells whether it may go on. */
  admits(run: Footprint): boolean {
    if (run.bytes < SMALL_BYTES) {
      this.release(run);
      return true;
    }
    this.large.add(run);
    const others = [...this.large].filter((other) => other !== run);
    const ofTeam = others.filter(({ teamId }) => teamId === run.teamId);
    return fits(run, ofTeam, TEAM_BYTES) && fits(run, others, WORKER_BYTES);
  }

  /** Whether there is room to take on a run that is large from its start. */
  hasRoomFor(run: Footprint): boolean {
    const all = [...this.large];
    const totalOf = (runs: Footprint[]): number => runs.reduce((sum, { bytes }) => sum + bytes, 0);
    return (
      totalOf(all.filter(({ teamId }) => teamId === run.teamId)) < TEAM_BYTES &&
      totalOf(all) < WORKER_BYTES + LIMITS.runBytes
    );
  }

  release(run: Footprint): void {
    if (!this.large.delete(run)) return;
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }

  /** Calls `wake` once, when a large run next leaves. */
  onRoom(wake: () => void): void {
    this.waiting.add(wake);
  }
}
