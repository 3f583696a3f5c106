import { MEGABYTE } from "@slotwork/core/common";

/** A run below this size is not counted. */
const SMALL_BYTES = MEGABYTE / 4;
/** What a team's runs may take however full the worker is, what they may take at most, and what all runs may. */
const ASSURED_BYTES = 4 * MEGABYTE;
const TEAM_BYTES = 48 * MEGABYTE;
const WORKER_BYTES = 160 * MEGABYTE;
/** A team keeps its place in line for as long as it asks this often. */
const IN_LINE_MS = 2000;

export interface Footprint {
  teamId: string;
  bytes: number;
}

const totalOf = (runs: readonly Footprint[]): number => runs.reduce((sum, { bytes }) => sum + bytes, 0);

/** Decides which runs a worker has memory for. One very large run at a time may grow beyond its team's share. */
export class MemoryBudget {
  private readonly withinShares = new Set<Footprint>();
  private beyondShare: Footprint | undefined;
  /** The teams that wait for that place, in order, each with when it last asked. */
  private readonly line = new Map<string, number>();

  /** Counts a run at its present size. If there is no room for it, it is no longer counted, and must leave. */
  admits(run: Footprint): boolean {
    if (run.bytes < SMALL_BYTES || run === this.beyondShare) return true;
    const all = [...this.withinShares.add(run)];
    const ofTeam = totalOf(all.filter(({ teamId }) => teamId === run.teamId));
    if (ofTeam <= ASSURED_BYTES || (ofTeam <= TEAM_BYTES && totalOf(all) <= WORKER_BYTES)) return true;
    this.withinShares.delete(run);
    if (run.bytes < TEAM_BYTES / 2 || !this.isTurnOf(run.teamId)) return false;
    this.beyondShare = run;
    return true;
  }

  release(run: Footprint): void {
    this.withinShares.delete(run);
    if (run === this.beyondShare) this.beyondShare = undefined;
  }

  private isTurnOf(teamId: string): boolean {
    const now = Date.now();
    this.line.set(teamId, now);
    for (const [other, askedAt] of this.line) if (now - askedAt > IN_LINE_MS) this.line.delete(other);
    const [first] = this.line.keys();
    return !this.beyondShare && first === teamId && this.line.delete(teamId);
  }
}
