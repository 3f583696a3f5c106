import { setMaxListeners } from "node:events";
import { messageOf } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import type { RunEvent } from "@slotwork/core/run";
import { crashEvent, parseEventLog, type RunState, resumeRun, snapshotNeededBy, transition } from "@slotwork/core/run";
import { isTransient, retryOnOutage } from "@slotwork/db/client";
import type { Answers, ClaimedRun } from "@slotwork/db/queue";
import { appendEvents, endRun, handBackRun, parkRun, readAnswers } from "@slotwork/db/queue";
import { loadSnapshot } from "@slotwork/server/snapshots";
import type { Services } from "../services/services.ts";
import { RunObserver } from "./observer.ts";
import { performWork } from "./perform-work.ts";
import { WorkPool } from "./work-pool.ts";

// The default reason for an abort is an exception, whose stack trace costs more than a step.
const STOPPED = new Error("This worker no longer has the run.");

/** Advances one run as far as it can go: store events, ask core what is due, do it. */
export class RunDriver {
  private readonly stopped = new AbortController();
  private readonly documents = new Map<string, GraphDocument>();
  private readonly observer: RunObserver;
  private readonly work: WorkPool;
  private lastSeq: number;
  private wakeups = 0;
  private mayHaveAnswers = false;
  private draining = false;
  private wake = (): void => {};

  constructor(
    private readonly services: Services,
    private readonly run: ClaimedRun,
  ) {
    const { signal } = this.stopped;
    setMaxListeners(0, signal);
    this.lastSeq = run.lastSeq;
    this.observer = new RunObserver(services, run);
    this.work = new WorkPool(
      (work) => performWork(services, run, work, signal),
      () => this.wake(),
    );
  }

  /** An answer may have come, or the lease may be lost. */
  hint(): void {
    this.mayHaveAnswers = true;
    this.wake();
  }

  /** Lets the calls in flight finish, and starts no more. */
  drain(): void {
    this.draining = true;
    this.wake();
  }

  /** Aborts the calls in flight, and stores nothing more. */
  stop(): void {
    this.stopped.abort(STOPPED);
    this.wake();
  }

  async drive(): Promise<void> {
    const { db, log } = this.services;
    const { lease, setup } = this.run;
    try {
      const state = await this.replay();
      do await this.workUntilIdle(state);
      while (!(await this.release()));
    } catch (error) {
      log.error({ runId: lease.runId, stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
      if (isTransient(error)) throw error;
      await endRun(db, lease, this.lastSeq, crashEvent(setup, this.lastSeq, error), this.observer.totals);
      this.observer.released("failed");
    } finally {
      this.stop();
    }
  }

  /** Rebuilds the run's state. No work starts until every stored event and answer is known to fit. */
  private async replay(): Promise<RunState> {
    const { setup, lastSeq, answers } = this.run;
    const events = parseEventLog(this.run.events, lastSeq);
    await this.loadDocuments([setup.snapshot, ...events.map(snapshotNeededBy)]);
    const { state, work } = resumeRun(setup, (snapshot) => this.documents.get(snapshot) as GraphDocument, events);
    const newAnswers = this.unappliedAnswers(state, answers);
    this.observer.recall(events);
    this.work.add(work);
    this.work.results.push(...newAnswers);
    return state;
  }

  /** Returns when nothing is left to store or to wait for, or the driver is stopped. */
  private async workUntilIdle(state: RunState): Promise<void> {
    const { work } = this;
    while (!this.stopped.signal.aborted) {
      work.throwIfFailed();
      if (!this.draining) work.startQueuedCalls();
      if (work.results.length > 0) await this.commitResults(state);
      else if (this.mayHaveAnswers) await this.fetchAnswers(state);
      else if (work.isBusy) await this.nextWake();
      else return;
    }
  }

  /** Gives up the lease: the run ends, goes back in the queue, or waits for people. False if an answer came just then. */
  private async release(): Promise<boolean> {
    const { db } = this.services;
    const { lease } = this.run;
    const { ending, hasQueuedCalls } = this.work;
    const { totals } = this.observer;
    if (this.stopped.signal.aborted || (hasQueuedCalls && !ending)) {
      await retryOnOutage(() => handBackRun(db, lease));
      return true;
    }
    if (ending) {
      await retryOnOutage(() => endRun(db, lease, this.lastSeq, ending, totals));
      this.observer.released(ending.type === "run.failed" ? "failed" : "succeeded");
      return true;
    }
    const isParked = await retryOnOutage(() => parkRun(db, lease, this.wakeups, totals));
    if (isParked) this.observer.released("waiting");
    else this.mayHaveAnswers = true;
    return isParked;
  }

  private nextWake(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private async commitResults(state: RunState): Promise<void> {
    const events = this.work.results.splice(0);
    await this.loadDocuments(events.map(snapshotNeededBy));
    const hasLease = await retryOnOutage(() => appendEvents(this.services.db, this.run.lease, this.lastSeq, events));
    if (!hasLease) return this.stop();
    this.lastSeq += events.length;
    this.observer.observe(events);
    this.work.add(transition(state, events));
  }

  private async fetchAnswers(state: RunState): Promise<void> {
    this.mayHaveAnswers = false;
    const answers = await retryOnOutage(() => readAnswers(this.services.db, this.run.lease));
    if (!answers) return this.stop();
    this.work.results.push(...this.unappliedAnswers(state, answers));
  }

  private unappliedAnswers(state: RunState, { wakeups, events }: Answers): RunEvent[] {
    this.wakeups = wakeups;
    const unapplied = events.filter(({ type, at }) => !state.has(type, at));
    for (const event of unapplied) state.requireFit(event);
    return unapplied;
  }

  private async loadDocuments(snapshots: readonly (string | undefined)[]): Promise<void> {
    for (const snapshot of snapshots) {
      if (snapshot && !this.documents.has(snapshot))
        this.documents.set(
          snapshot,
          await retryOnOutage(() => loadSnapshot(this.services.db, this.run.lease.teamId, snapshot)),
        );
    }
  }
}
