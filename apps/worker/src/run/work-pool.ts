import type { EventOf, RunEvent, Work } from "@slotwork/core/run";

/** How many model and tool calls one run may have in flight. */
const CALLS_AT_ONCE = 16;

type Perform = (work: Exclude<Work, { kind: "record" }>) => Promise<RunEvent>;

/** Whether this work is a model call, or the first move of a tool call. */
function beginsCall(work: Work): boolean {
  return (
    work.kind === "model" ||
    (work.kind === "invoke" && work.tool.repeatable) ||
    (work.kind === "record" && work.event.type === "call.sent")
  );
}

/** Does one run's work, a limited number of calls at a time, and collects the events that it ends in. */
export class WorkPool {
  /** Events that are not yet committed. */
  readonly results: RunEvent[] = [];
  /** The run's last event. It is kept back, to be committed together with the run's status. */
  ending: EventOf<"run.succeeded" | "run.failed"> | undefined;
  private readonly queuedCalls: Work[] = [];
  private readonly inFlight = new Set<Work>();
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly perform: Perform,
    private readonly onSettled: () => void,
  ) {}

  get hasQueuedCalls(): boolean {
    return this.queuedCalls.length > 0;
  }

  /** A run that is ending still waits for its tool calls, so that a retry finds their results. The rest can be repeated. */
  get isBusy(): boolean {
    return this.ending ? [...this.inFlight].some(({ kind }) => kind === "invoke") : this.inFlight.size > 0;
  }

  add(due: readonly Work[]): void {
    for (const work of due) {
      if (beginsCall(work)) this.queuedCalls.push(work);
      else this.start(work);
    }
  }

  startQueuedCalls(): void {
    if (this.ending || !this.hasQueuedCalls) return;
    const sending = this.results.filter(({ type }) => type === "call.sent").length;
    const free = Math.max(0, CALLS_AT_ONCE - this.inFlight.size - sending);
    for (const work of this.queuedCalls.splice(0, free)) this.start(work);
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.error;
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
          this.failure = { error };
        },
      )
      .finally(() => {
        this.inFlight.delete(work);
        this.onSettled();
      });
  }
}
