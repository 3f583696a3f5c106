import type { EventOf, RunEvent, Work } from "@slotwork/core/run";
import type { RunPause } from "@slotwork/db/queue";
import { Postponed } from "../services/throttle.ts";

/** How many model and tool calls one run may have in flight, and how many checks and offers beside them. */
const AT_ONCE = 16;

type Perform = (work: Exclude<Work, { kind: "record" }>) => Promise<RunEvent>;

const isLookup = ({ kind }: Work): boolean => kind === "check" || kind === "offer";

/** Whether this work is a model call, or the first move of a tool call. */
function beginsCall(work: Work): boolean {
  return (
    work.kind === "model" ||
    (work.kind === "invoke" && work.tool.repeatable) ||
    (work.kind === "record" && work.event.type === "call.sent")
  );
}

const isEndOfCall = ({ type }: RunEvent): boolean => /^(model|call)\./.test(type) && type !== "call.sent";

/** Does one run's work, a limited amount at a time, and collects the events that it ends in. */
export class WorkPool {
  /** Events that are not yet committed. */
  readonly results: RunEvent[] = [];
  /** The run's last event. It is kept back, to be committed together with the run's status. */
  ending: EventOf<"run.succeeded" | "run.failed"> | undefined;
  /** The soonest to end of the pauses that work is waiting for. */
  pause: RunPause | undefined;
  private readonly queuedCalls: Work[] = [];
  private readonly queuedLookups: Work[] = [];
  private readonly postponed: Work[] = [];
  private readonly inFlight = new Set<Work>();
  private pauseTimer: NodeJS.Timeout | undefined;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly perform: Perform,
    private readonly onChange: () => void,
  ) {}

  get hasWaitingWork(): boolean {
    return this.queuedCalls.length + this.queuedLookups.length + this.postponed.length > 0;
  }

  /** A run that is ending still waits for its tool calls, so that a retry finds their results. The rest can be repeated. */
  get isBusy(): boolean {
    return this.ending ? [...this.inFlight].some(({ kind }) => kind === "invoke") : this.inFlight.size > 0;
  }

  add(due: readonly Work[]): void {
    for (const work of due) {
      if (beginsCall(work)) this.queuedCalls.push(work);
      else if (isLookup(work)) this.queuedLookups.push(work);
      else this.start(work);
    }
  }

  startQueued(): void {
    if (this.ending || !this.hasWaitingWork) return;
    const lookups = [...this.inFlight].filter(isLookup).length;
    const sending = this.queuedCalls.length > 0 ? this.results.filter(({ type }) => type === "call.sent").length : 0;
    const calls = this.inFlight.size - lookups + sending;
    for (const work of this.queuedLookups.splice(0, AT_ONCE - lookups)) this.start(work);
    for (const work of this.queuedCalls.splice(0, Math.max(0, AT_ONCE - calls))) this.start(work);
  }

  /**
   * Drops all that a replay of the run would ask for again. `lastCommitted` are events whose work was never handed out:
   * a write among them was not sent after all, and must not be taken for lost.
   */
  keepOnlyCallsInFlight(lastCommitted: readonly RunEvent[]): void {
    const outcomes = this.results.splice(0).filter(isEndOfCall);
    const unsent = lastCommitted.filter(({ type }) => type === "call.sent");
    this.results.push(...outcomes, ...unsent.map(({ at }): RunEvent => ({ type: "call.stale", at })));
    for (const queue of [this.queuedCalls, this.queuedLookups, this.postponed]) queue.length = 0;
    this.ending = undefined;
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.error;
  }

  close(): void {
    clearTimeout(this.pauseTimer);
  }

  private start(work: Work): void {
    if (work.kind === "record") {
      const { event } = work;
      if (event.type === "run.succeeded" || event.type === "run.failed") this.ending = event;
      else this.results.push(event);
      return;
    }
    this.inFlight.add(work);
    void this.perform(work)
      .then(
        (event) => this.results.push(event),
        (error: unknown) => {
          if (error instanceof Postponed) this.postpone(work, error.pause);
          else this.failure = { error };
        },
      )
      .finally(() => {
        this.inFlight.delete(work);
        this.onChange();
      });
  }

  /** The timer is for a run that is still busy with other work when the pause ends. Any other goes back in the queue. */
  private postpone(work: Work, pause: RunPause): void {
    this.postponed.push(work);
    const until = this.pause && this.pause.until < pause.until ? this.pause : pause;
    this.pause = { ...until, refusals: pause.refusals };
    clearTimeout(this.pauseTimer);
    this.pauseTimer = setTimeout(() => {
      this.pause = undefined;
      this.add(this.postponed.splice(0));
      this.onChange();
    }, Date.parse(until.until) - Date.now()).unref();
  }
}
