import { setMaxListeners } from "node:events";
import { messageOf } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import type { EventOf, RunEvent, Work } from "@slotwork/core/run";
import { type RunState, resumeRun, snapshotNeededBy, transition } from "@slotwork/core/run";
import { isTransient } from "@slotwork/db/client";
import { loadSnapshot } from "@slotwork/db/graphs";
import type { Answers, ClaimedRun } from "@slotwork/db/runs";
import { appendEvents, endRun, handBackRun, parkRun, readAnswers } from "@slotwork/db/runs";
import { persist } from "../process/persist.ts";
import type { Services } from "../services.ts";
import { RunObserver } from "./observer.ts";
import { performWork } from "./perform-work.ts";

/** How many model and tool calls one run may have in flight. */
const CALLS_AT_ONCE = 16;
const LET_GO = new Error("This worker no longer holds the run.");

type Ending = EventOf<"run.succeeded" | "run.failed">;

/** Whether this work is a model call, or the first move of a tool call. */
function beginsCall(work: Work): boolean {
  return (
    work.kind === "model" ||
    (work.kind === "invoke" && work.tool.repeatable) ||
    (work.kind === "record" && work.event.type === "call.sent")
  );
}

/** Advances one run as far as it can go: store events, ask core what is due, do it. */
export class RunDriver {
  private readonly stopped = new AbortController();
  private readonly documents = new Map<string, GraphDocument>();
  private readonly observer: RunObserver;
  private readonly uncommitted: RunEvent[] = [];
  private readonly callsToBegin: Work[] = [];
  private readonly inFlight = new Set<Work>();
  private seq: number;
  private wakeups = 0;
  private ending: Ending | undefined;
  private crash: { error: unknown } | undefined;
  private hinted = false;
  private draining = false;
  private wake = (): void => {};

  constructor(
    private readonly services: Services,
    private readonly run: ClaimedRun,
  ) {
    this.seq = run.events.length;
    setMaxListeners(0, this.stopped.signal);
    this.observer = new RunObserver(services, run);
  }

  /** An answer may have come, or the lease may be lost. */
  hint(): void {
    this.hinted = true;
    this.wake();
  }

  drain(): void {
    this.draining = true;
    this.wake();
  }

  abandon(): void {
    this.stopped.abort();
    this.wake();
  }

  async drive(): Promise<void> {
    const { db, log } = this.services;
    const { lease, setup, events, answers } = this.run;
    try {
      await this.loadDocuments([setup.snapshot, ...events.map(snapshotNeededBy)]);
      const { state, work } = resumeRun(setup, (snapshot) => this.documents.get(snapshot) as GraphDocument, events);
      this.accept(work);
      this.takeAnswers(state, answers);
      await this.advance(state);
    } catch (error) {
      log.error({ runId: lease.runId, stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
      if (isTransient(error)) throw error;
      const failure = {
        at: "",
        step: setup.start.tool.title,
        message: "Slotwork met an internal error.",
        fix: "Retry. If it fails again, the worker's log has the cause under this run's id.",
      };
      await endRun(
        db,
        lease,
        this.seq,
        { type: "run.failed", at: `/crash${this.seq}`, error: failure },
        this.observer.totals,
      );
    } finally {
      // The default reason is an exception, whose stack trace costs more than a step.
      this.stopped.abort(LET_GO);
    }
  }

  private async advance(state: RunState): Promise<void> {
    const { db } = this.services;
    const { lease } = this.run;
    while (!this.stopped.signal.aborted) {
      if (this.crash) throw this.crash.error;
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      this.beginCalls();
      const { ending } = this;
      if (this.uncommitted.length > 0) {
        if (!(await this.commit(state))) return;
      } else if (this.hinted) {
        this.hinted = false;
        const answers = await persist(() => readAnswers(db, lease));
        if (!answers) return;
        this.takeAnswers(state, answers);
      } else if (ending && ![...this.inFlight].some(({ kind }) => kind === "invoke")) {
        // Tool calls in flight were waited for, so that a retry finds their results. Model calls can be repeated.
        await persist(() => endRun(db, lease, this.seq, ending, this.observer.totals));
        return this.observer.leave(ending.type === "run.failed" ? "failed" : "succeeded");
      } else if (this.inFlight.size > 0) await woken;
      else if (this.callsToBegin.length > 0) break;
      else if (await persist(() => parkRun(db, lease, this.wakeups, this.observer.totals)))
        return this.observer.leave("waiting");
      else this.hinted = true;
    }
    await persist(() => handBackRun(db, lease));
  }

  /** False if the lease is lost. */
  private async commit(state: RunState): Promise<boolean> {
    const events = this.uncommitted.splice(0);
    await this.loadDocuments(events.map(snapshotNeededBy));
    if (!(await persist(() => appendEvents(this.services.db, this.run.lease, this.seq, events)))) return false;
    this.seq += events.length;
    this.observer.see(events);
    this.accept(transition(state, events));
    return true;
  }

  private takeAnswers(state: RunState, { wakeups, events }: Answers): void {
    this.wakeups = wakeups;
    this.uncommitted.push(...events.filter(({ type, at }) => !state.has(type, at)));
  }

  private accept(due: readonly Work[]): void {
    for (const work of due) {
      if (beginsCall(work)) this.callsToBegin.push(work);
      else this.start(work);
    }
  }

  private beginCalls(): void {
    if (this.draining || this.ending || this.callsToBegin.length === 0) return;
    const sending = this.uncommitted.filter(({ type }) => type === "call.sent").length;
    for (const work of this.callsToBegin.splice(0, Math.max(0, CALLS_AT_ONCE - this.inFlight.size - sending)))
      this.start(work);
  }

  private start(work: Work): void {
    if (work.kind === "record") {
      const { event } = work;
      if (event.type === "run.succeeded" || event.type === "run.failed") this.ending = event;
      else this.uncommitted.push(event);
      return;
    }
    this.inFlight.add(work);
    void performWork(this.services, this.run, work, this.stopped.signal)
      .then(
        (event) => this.stopped.signal.aborted || this.uncommitted.push(event),
        (error: unknown) => {
          this.crash = { error };
        },
      )
      .finally(() => {
        this.inFlight.delete(work);
        this.wake();
      });
  }

  private async loadDocuments(snapshots: readonly (string | undefined)[]): Promise<void> {
    for (const snapshot of snapshots) {
      if (snapshot && !this.documents.has(snapshot))
        this.documents.set(
          snapshot,
          await persist(() => loadSnapshot(this.services.db, this.run.lease.teamId, snapshot)),
        );
    }
  }
}
