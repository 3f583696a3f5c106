import { MEGABYTE } from "@slotwork/core/common";
import { ENGINE_VERSION } from "@slotwork/core/run";
import { retryOnOutage } from "@slotwork/db/client";
import type { ClaimedRun, Jobs } from "@slotwork/db/queue";
import {
  claimOrdinaryRun,
  claimRun,
  clearTakeovers,
  deferJob,
  MOST_TAKEOVERS,
  peekQueuedRun,
} from "@slotwork/db/queue";
import { releaseRows } from "@slotwork/server/batches";
import { Shares } from "@slotwork/server/sharing";
import { LRUCache } from "lru-cache";
import type { Services } from "../services/services.ts";
import { RunDriver } from "./driver.ts";
import type { LoadedRun } from "./loaded-run.ts";
import type { Footprint } from "./memory-budget.ts";
import { MemoryBudget } from "./memory-budget.ts";
import { Suspects } from "./suspects.ts";

/** The share of a worker's slots that one team may fill. The rest stay free for other teams. */
const TEAM_SHARE = 0.8;
const DEFER_MS = 500;
const NEWER_ENGINE_DEFER_MS = 5000;
/** A run of fewer events is replayed faster than it is worth keeping. */
const KEPT_FROM_EVENTS = 100;

type RunJob = Jobs["advance_run"];

/** The runs that this worker is advancing. */
export class ActiveRuns {
  private readonly drivers = new Set<RunDriver>();
  /** Each job that is at work, with its run's id. */
  private readonly jobs = new Map<Promise<void>, string>();
  private readonly slots: Shares;
  private readonly memory = new MemoryBudget();
  private readonly suspects = new Suspects();
  /** Long runs that have just begun to wait, by id and next epoch, so that a series of answers does not replay one each time. */
  private readonly parked = new LRUCache<string, LoadedRun>({
    maxSize: 32 * MEGABYTE,
    sizeCalculation: ({ state: { size } }) => size.bytes + size.events * 100,
    ttl: 60_000,
    ttlAutopurge: true,
  });
  private draining = false;

  constructor(private readonly services: Services) {
    const all = services.env.SLOTWORK_CONCURRENCY;
    this.slots = new Shares({ each: Math.ceil(all * TEAM_SHARE), all });
  }

  has(runId: string): boolean {
    return [...this.jobs.values()].includes(runId);
  }

  /** Hints can be missed, so each run also looks for answers and for a lost lease now and then. */
  recheck(): void {
    for (const driver of this.drivers) driver.hint();
  }

  async advance(payload: RunJob): Promise<void> {
    const freeSlot = this.draining ? undefined : this.slots.tryTake(payload.teamId);
    if (!freeSlot) return this.defer(payload, DEFER_MS);
    const job = this.claimAndDrive(payload);
    this.jobs.set(job, payload.runId);
    await job.finally(() => {
      this.jobs.delete(job);
      freeSlot();
    });
  }

  /** Lets calls in flight finish and starts no more. What is left at the time limit is another worker's to take over. */
  async drain(): Promise<void> {
    this.draining = true;
    for (const driver of this.drivers) driver.drain();
    const limit = setTimeout(() => {
      for (const driver of this.drivers) driver.stop();
    }, this.services.env.SLOTWORK_DRAIN_SECONDS * 1000);
    await Promise.allSettled(this.jobs.keys());
    clearTimeout(limit);
  }

  private async claimAndDrive(job: RunJob): Promise<void> {
    const { id: workerId, db } = this.services;
    const { runId, teamId } = job;
    const footprint = { teamId, bytes: 0 };
    let endProbation: (() => void) | undefined;
    // It may be cancelled while its claim is on the way back.
    let wasHinted = false;
    const stopListening = this.services.notifications.on(`wake:${runId}`, () => {
      wasHinted = true;
    });
    try {
      let claimed = await retryOnOutage(() => claimOrdinaryRun(db, { runId, workerId }));
      if (!claimed) {
        endProbation = await this.admit(job, footprint);
        claimed = endProbation && (await retryOnOutage(() => claimRun(db, { runId, workerId })));
      }
      if (claimed) await this.drive(claimed, footprint, wasHinted, endProbation);
    } finally {
      stopListening();
      endProbation?.();
      this.memory.release(footprint);
    }
  }

  /** Makes room for a queued run that is large or has been taken over before. If there is none, its job is deferred. */
  private async admit(job: RunJob, footprint: Footprint): Promise<(() => void) | undefined> {
    const { db, log } = this.services;
    const queued = await retryOnOutage(() => peekQueuedRun(db, job.runId));
    if (!queued) return undefined;
    const { engineVersion: needed, takeovers, bytes } = queued;
    if (needed > ENGINE_VERSION) {
      const message = `This run needs engine ${needed}, and this worker has ${ENGINE_VERSION}. Upgrade the workers.`;
      log.warn({ runId: job.runId }, message);
      await this.defer(job, NEWER_ENGINE_DEFER_MS);
      return undefined;
    }
    footprint.bytes = bytes;
    const fits = this.memory.admits(footprint);
    const endProbation = fits ? this.suspects.admit(takeovers) : undefined;
    if (!endProbation) await this.defer(job, fits ? this.suspects.nextTryIn(performance.now()) : DEFER_MS);
    return endProbation;
  }

  private async drive(
    claimed: ClaimedRun,
    footprint: Footprint,
    wasHinted: boolean,
    endProbation: () => void = () => {},
  ): Promise<void> {
    const { db, notifications } = this.services;
    const { lease, takeovers, probationMs, batchId } = claimed;
    const keyAt = (epoch: number): string => `${lease.runId} ${epoch}`;
    const driver = new RunDriver(this.services, claimed, this.memory, footprint, this.parked.get(keyAt(lease.epoch)));
    this.parked.delete(keyAt(lease.epoch));
    if (wasHinted) driver.hint();
    const stopListening = notifications.on(`wake:${lease.runId}`, () => driver.hint());
    // If this write fails, the run stays a suspect until it next waits or ends.
    const clear = (): void => void clearTakeovers(db, lease).then(endProbation, endProbation);
    const probation = takeovers > 0 && takeovers < MOST_TAKEOVERS ? setTimeout(clear, probationMs) : undefined;
    this.drivers.add(driver);
    if (this.draining) driver.drain();
    try {
      await driver.drive();
    } finally {
      clearTimeout(probation);
      stopListening();
      this.drivers.delete(driver);
    }
    // Parking raises the epoch by one, and so does the next claim.
    if (driver.isParked && driver.run.lastSeq >= KEPT_FROM_EVENTS) this.parked.set(keyAt(lease.epoch + 2), driver.run);
    if (batchId) await releaseRows(db, batchId);
  }

  private defer(job: RunJob, delayMs: number): Promise<void> {
    return retryOnOutage(() => deferJob(this.services.db, "advance_run", job, delayMs));
  }
}
