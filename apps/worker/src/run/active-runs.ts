import { ENGINE_VERSION } from "@slotwork/core/run";
import { retryOnOutage } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { claimRun, enqueueLater, newerEngineOf } from "@slotwork/db/queue";
import { releaseRows } from "@slotwork/server/batches";
import type { Services } from "../services/services.ts";
import { RunDriver } from "./driver.ts";

/** The share of a worker's slots that one team may fill. The rest stay free for other teams. */
const TEAM_SHARE = 0.8;
const DEFER_MS = 500;
const NEWER_ENGINE_DEFER_MS = 5000;

/** The runs that this worker is advancing. */
export class ActiveRuns {
  private readonly drivers = new Set<RunDriver>();
  private readonly jobs = new Set<Promise<void>>();
  /** How many jobs are at work, by run id and by team id. */
  private readonly counts = new Map<string, number>();
  private draining = false;

  constructor(private readonly services: Services) {}

  has(runId: string): boolean {
    return this.counts.has(runId);
  }

  /** Hints can be missed, so each run also looks for answers and for a lost lease now and then. */
  recheck(): void {
    for (const driver of this.drivers) driver.hint();
  }

  async advance({ runId, teamId }: Jobs["advance_run"]): Promise<void> {
    const { db, env } = this.services;
    if (this.draining || (this.counts.get(teamId) ?? 0) >= env.SLOTWORK_CONCURRENCY * TEAM_SHARE)
      return retryOnOutage(() => enqueueLater(db, runId, teamId, DEFER_MS));
    this.count([runId, teamId], 1);
    const job = this.claimAndDrive({ runId, teamId });
    this.jobs.add(job);
    await job.finally(() => {
      this.jobs.delete(job);
      this.count([runId, teamId], -1);
    });
  }

  /** Lets calls in flight finish and starts no more. What is left at the time limit is another worker's to take over. */
  async drain(): Promise<void> {
    this.draining = true;
    for (const driver of this.drivers) driver.drain();
    const limit = setTimeout(() => {
      for (const driver of this.drivers) driver.stop();
    }, this.services.env.SLOTWORK_DRAIN_SECONDS * 1000);
    await Promise.allSettled(this.jobs);
    clearTimeout(limit);
  }

  private async claimAndDrive({ runId, teamId }: Jobs["advance_run"]): Promise<void> {
    const { id, db, notifications } = this.services;
    let driver: RunDriver | undefined;
    let hintedEarly = false;
    const stopListening = notifications.on(`wake:${runId}`, () => {
      hintedEarly = true;
      driver?.hint();
    });
    try {
      const claimed = await retryOnOutage(() => claimRun(db, runId, id));
      if (!claimed) return await this.leaveForNewerWorker({ runId, teamId });
      driver = new RunDriver(this.services, claimed);
      this.drivers.add(driver);
      if (hintedEarly) driver.hint();
      if (this.draining) driver.drain();
      await driver.drive();
      if (claimed.batchId) await releaseRows(db, claimed.batchId);
    } finally {
      stopListening();
      if (driver) this.drivers.delete(driver);
    }
  }

  /** Its job is queued again, so that a worker of the newer version finds it. */
  private async leaveForNewerWorker({ runId, teamId }: Jobs["advance_run"]): Promise<void> {
    const { db, log } = this.services;
    const needed = await retryOnOutage(() => newerEngineOf(db, runId));
    if (needed === undefined) return;
    log.warn({ runId }, `This run needs engine ${needed}, and this worker has ${ENGINE_VERSION}. Upgrade the workers.`);
    await retryOnOutage(() => enqueueLater(db, runId, teamId, NEWER_ENGINE_DEFER_MS));
  }

  private count(keys: string[], change: number): void {
    for (const key of keys) {
      const count = (this.counts.get(key) ?? 0) + change;
      if (count === 0) this.counts.delete(key);
      else this.counts.set(key, count);
    }
  }
}
