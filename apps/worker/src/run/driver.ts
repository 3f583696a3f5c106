import { setMaxListeners } from "node:events";
import { messageOf } from "@slotwork/core/common";
import type { RunEvent } from "@slotwork/core/run";
import { RunLimitError, TakeoverError } from "@slotwork/core/run";
import { isTransient, retryOnOutage } from "@slotwork/db/client";
import type { ClaimedRun } from "@slotwork/db/queue";
import { handBackRun, MOST_TAKEOVERS, parkRun, readAnswers } from "@slotwork/db/queue";
import { takeTurn } from "@slotwork/server/sharing";
import type { Services } from "../services/services.ts";
import { Throttle } from "../services/throttle.ts";
import type { Pace } from "./loaded-run.ts";
import { LoadedRun } from "./loaded-run.ts";
import type { Footprint, MemoryBudget } from "./memory-budget.ts";
import { performWork } from "./perform-work.ts";
import { WorkPool } from "./work-pool.ts";

// The default reason for an abort is an exception, whose stack trace costs more than a step.
const STOPPED = new Error("This worker no longer has the run.");
const NO_ROOM = new Error("This worker has no memory for the run to grow in.");
const JUST_NOW_MS = 50;

/** Advances one run as far as it can go: store events, ask core what is due, do it. */
export class RunDriver {
  readonly run: LoadedRun;
  /** Whether it left the run waiting for people. */
  isParked = false;
  private readonly stopped = new AbortController();
  private readonly work: WorkPool;
  private mayHaveAnswers = false;
  private draining = false;
  /** Set once the run has outgrown the room that there is. It then only waits for its calls in flight. */
  private neededBytes: number | undefined;
  /** A commit also reads the team's revision, which spares the work that follows at once a read of its own. */
  private justRead: { teamRevision: number; askedAt: number } | undefined;
  private wake = (): void => {};

  /** `kept` is the run as this worker last left it, if no other has had it since. */
  constructor(
    private readonly services: Services,
    private readonly claimed: ClaimedRun,
    private readonly memory: MemoryBudget,
    private readonly footprint: Footprint,
    private readonly kept?: LoadedRun,
  ) {
    const { signal } = this.stopped;
    setMaxListeners(0, signal);
    this.run = kept ?? new LoadedRun(services, claimed);
    const throttle = new Throttle(services.pauses, claimed.lease.teamId, claimed.pause?.refusals);
    this.work = new WorkPool(
      (work) => performWork({ services, signal, throttle }, claimed, work, this.knownRevision()),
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
    this.work.close();
    this.wake();
  }

  async drive(): Promise<void> {
    const { lease, takeovers } = this.claimed;
    try {
      if (takeovers >= MOST_TAKEOVERS) throw new TakeoverError(takeovers);
      await this.load();
      do await this.workUntilIdle();
      while (!(await this.release()));
    } catch (error) {
      if (error === STOPPED || error === NO_ROOM) return await this.handBack();
      const level = error instanceof RunLimitError || isTransient(error) ? "warn" : "error";
      this.services.log[level](
        { runId: lease.runId, stack: error instanceof Error ? error.stack : undefined },
        messageOf(error),
      );
      if (isTransient(error)) throw error;
      await this.run.crash(lease, error);
    } finally {
      this.stop();
    }
  }

  /** No work starts until every stored event and answer is known to fit. */
  private async load(): Promise<void> {
    const due = this.kept ? [] : await this.run.replay(this.pace);
    if (this.claimed.lease.epoch > 1) await this.fetchAnswers();
    this.stopped.signal.throwIfAborted();
    const answers = this.work.results.splice(0);
    // A retry is among what is due, and comes before the answers.
    this.work.add(due);
    this.work.results.push(...answers);
  }

  /** Returns when nothing is left to store or to wait for. */
  private async workUntilIdle(): Promise<void> {
    const { work } = this;
    for (;;) {
      this.stopped.signal.throwIfAborted();
      work.throwIfFailed();
      if (!this.draining) work.startQueued();
      this.justRead = undefined;
      if (work.results.length > 0) await this.commitResults();
      else if (this.mayHaveAnswers) await this.fetchAnswers();
      else if (work.isBusy) await this.nextWake();
      else return;
    }
  }

  /** Gives up the lease: the run ends, goes back in the queue, or waits for people. False if an answer came just then. */
  private async release(): Promise<boolean> {
    const { lease } = this.claimed;
    const { run, work } = this;
    if (work.ending || work.hasWaitingWork || this.neededBytes) {
      await (work.ending ? run.end(lease, work.ending) : this.handBack());
      return true;
    }
    this.isParked = await retryOnOutage(() => parkRun(this.services.db, lease, run.wakeups, run.observer.totals));
    if (this.isParked) run.observer.released("waiting");
    else this.mayHaveAnswers = true;
    return this.isParked;
  }

  private async handBack(): Promise<void> {
    const terms = { pause: this.work.pause, wakeups: this.run.wakeups, neededBytes: this.neededBytes };
    await retryOnOutage(() => handBackRun(this.services.db, this.claimed.lease, terms));
  }

  /** Lets other teams have their turn, and throws if the worker has no memory for this run to grow in. */
  private readonly pace: Pace = () => {
    this.stopped.signal.throwIfAborted();
    const { bytes } = this.run.state.size;
    if (bytes > this.footprint.bytes) {
      this.footprint.bytes = bytes;
      if (!this.memory.admits(this.footprint)) {
        // With room to double, a run has to be read back only a few times.
        this.neededBytes = 2 * bytes;
        throw NO_ROOM;
      }
    }
    return takeTurn(this.footprint.teamId);
  };

  private nextWake(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  /** Bookkeeping is taken in ahead of its commit, so that what follows from it shares that commit. No call starts before it. */
  private async commitResults(): Promise<void> {
    const { run, work } = this;
    while (!this.neededBytes) {
      const held = await run.hold(work.results);
      if (held.length === 0) break;
      await this.takeIn(held);
    }
    // What is held then goes with the run's last event.
    if (work.ending && !work.isBusy && work.results.length === 0) return;
    const askedAt = performance.now();
    const committed = await run.commit(this.claimed.lease, work.results);
    if (!committed) return this.stop();
    this.justRead = { teamRevision: committed.teamRevision, askedAt };
    if (!this.neededBytes) await this.takeIn(committed.events);
  }

  private async takeIn(events: RunEvent[]): Promise<void> {
    try {
      await this.run.apply(events, this.pace);
      this.work.add(this.run.state.takeWork());
    } catch (error) {
      if (error !== NO_ROOM) throw error;
      this.run.forget();
      this.work.keepOnlyCallsInFlight(events);
    }
  }

  private knownRevision(): number | undefined {
    const { justRead } = this;
    return justRead && performance.now() - justRead.askedAt < JUST_NOW_MS ? justRead.teamRevision : undefined;
  }

  private async fetchAnswers(): Promise<void> {
    this.mayHaveAnswers = false;
    const { lease } = this.claimed;
    const answers = await retryOnOutage(() => readAnswers(this.services.db, lease, this.run.wakeups));
    if (!answers) this.stop();
    else if (!this.neededBytes) this.work.results.push(...this.run.takeAnswers(answers));
  }
}
