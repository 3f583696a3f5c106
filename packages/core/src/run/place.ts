import { quoteList } from "../common/names.ts";
import type { Address, EventOf, EventType, Failure, RequestBody, RunEvent, StepLabel } from "./events.ts";
import type { Flow } from "./scheduler.ts";
import { Latch } from "./scheduler.ts";
import type { ScopeRun } from "./scope.ts";
import type { RunState } from "./state.ts";
import type { Supervisor } from "./supervised.ts";
import type { CallSite, Work } from "./work.ts";

/** A step, task or call in progress: where its events go, and whom it belongs to. */
export class Place {
  private readonly counts = new Map<string, number>();

  constructor(
    readonly scope: ScopeRun,
    readonly at: Address,
    readonly step: StepLabel,
    readonly site: CallSite,
    readonly supervisor: Supervisor = scope.supervisor,
  ) {}

  get state(): RunState {
    return this.scope.state;
  }

  /** The next address of a kind below this one. */
  next(kind: string): Address {
    const count = this.counts.get(kind) ?? 0;
    this.counts.set(kind, count + 1);
    return `${this.at}/${kind}${count}`;
  }

  child(at: Address, supervisor = this.supervisor): Place {
    return new Place(this.scope, at, this.step, this.site, supervisor);
  }

  spawn<T>(flow: Flow<T>): Latch<T> {
    return this.state.scheduler.spawn(this.supervisor.branch, flow);
  }

  /** Has work done, and gives the event that it ends in. */
  perform<Type extends EventType>(type: Type, work: Exclude<Work, { kind: "record" }>): Flow<EventOf<Type>> {
    return this.state.expect(type, work.at, { work, branch: this.supervisor.branch });
  }

  /** Goes on once the event is committed. On replay it gives the event that was stored. */
  record<Event extends RunEvent>(event: Event): Flow<Event> {
    return this.state.expect(event.type, event.at, {
      work: { kind: "record", event },
      branch: this.supervisor.branch,
    }) as Flow<Event>;
  }

  *ask(body: RequestBody): Flow<EventOf<"request.answered">> {
    for (;;) {
      const at = this.next("q");
      yield* this.record({ type: "request.opened", at, request: { ...body, step: this.step.title } });
      const event = yield* this.state.expect("request.answered", at);
      if (!event.answer.expired) return event;
      const wanted =
        body.kind === "parameters"
          ? `answered ${quoteList(body.fields.map(({ title }) => title))}`
          : `decided on the call of ${body.tool}`;
      yield* this.fail(
        {
          ...this.discreetly(`Nobody ${wanted} by the deadline.`, "Nobody answered by the deadline."),
          fix: "Retry the run to ask again.",
        },
        this.state.outermost,
      );
    }
  }

  /** Inside a call, a cause can name what the caller may not see, so the caller gets the vague words. */
  discreetly(cause: string, vague: string): Pick<Failure, "message" | "detail"> {
    return this.scope.depth > 0 || this.state.setup.startedByModel
      ? { message: vague, detail: cause }
      : { message: cause };
  }

  /** Fails, and returns when it is time to try again. */
  *fail(failure: Failure, supervisor = this.supervisor): Flow<void> {
    const { scheduler } = this.state;
    // A failure that arrived while another had the branch paused is covered by the same retry.
    if (scheduler.takeResumed()) return;
    yield* this.record({ type: "step.failed", at: this.next("f"), step: this.step, failure });
    if (scheduler.takeResumed()) return;
    supervisor.report({ ...failure, at: this.at, step: this.step.title });
    const now = new Latch<void>();
    scheduler.open(now, undefined);
    yield now;
    scheduler.takeResumed();
  }
}
