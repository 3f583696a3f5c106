import { quoteList } from "../common/names.ts";
import type { Address, AddressKind } from "./address.ts";
import { childAddress } from "./address.ts";
import { answerFromCase } from "./cases/answer-from-case.ts";
import type { EventOf, EventType, Failure, RequestBody, RunError, RunEvent, StepLabel } from "./events.ts";
import type { Flow, Latch } from "./scheduler.ts";
import type { LoopValues, ScopeRun } from "./scope.ts";
import type { RunState } from "./state.ts";
import type { Pass, Supervisor } from "./supervised.ts";
import type { CallSite, Work } from "./work.ts";

/** A step, task or call in progress. It numbers the events below its address, and knows who decides on its failure. */
export class Frame {
  constructor(
    readonly scope: ScopeRun,
    readonly at: Address,
    readonly step: StepLabel,
    readonly site: CallSite,
    readonly supervisor: Supervisor = scope.supervisor,
    private readonly counts = new Map<AddressKind, number>(),
  ) {}

  get state(): RunState {
    return this.scope.state;
  }

  /** Whether what this flow last waited for arrived during a pause, and so may be out of date. */
  get justResumed(): boolean {
    return this.state.scheduler.justResumed;
  }

  nextAddress(kind: Exclude<AddressKind, "start">): Address {
    const count = this.counts.get(kind) ?? 0;
    this.counts.set(kind, count + 1);
    return childAddress(this.at, kind, count);
  }

  child(at: Address, supervisor = this.supervisor): Frame {
    return new Frame(this.scope, at, this.step, this.site, supervisor);
  }

  /** The same frame, with someone else to decide on its failure. */
  under(supervisor: Supervisor): Frame {
    return new Frame(this.scope, this.at, this.step, this.site, supervisor, this.counts);
  }

  /** One item or round of this step. A failure in it is this step's, and says where it arose. */
  pass(at: Address, loop: LoopValues, pass: Pass): Frame {
    const { branch, passes, catches } = this.supervisor;
    const placed = (text: string): string => `In ${pass.name}: ${text}`;
    const report = ({ message, detail, ...error }: RunError): void =>
      this.supervisor.report({ ...error, message: placed(message), ...(detail && { detail: placed(detail) }) });
    return new Frame({ ...this.scope, loop }, at, this.step, this.site, {
      branch,
      passes: [...passes, pass],
      isWithinStep: true,
      catches,
      report,
    });
  }

  spawn<T>(flow: Flow<T>): Latch<T> {
    return this.state.scheduler.spawn(this.supervisor.branch, flow);
  }

  /** Has work done, and gives the event that it ends in. */
  perform<Type extends EventType>(type: Type, work: Exclude<Work, { kind: "record" }>): Flow<EventOf<Type>> {
    return this.state.expect(type, work.at, { work, branch: this.supervisor.branch });
  }

  /** Goes on once the event has its place in the log. On replay it gives the event that was stored. */
  record<Event extends RunEvent>(event: Event): Flow<Event> {
    return this.state.expect(event.type, event.at, {
      work: { kind: "record", event },
      branch: this.supervisor.branch,
    }) as Flow<Event>;
  }

  /** `toolId` is that of the call which needs approval. */
  *ask(body: RequestBody, toolId?: string): Flow<EventOf<"request.answered">> {
    const { savedCase } = this.state.setup;
    if (savedCase) return yield* answerFromCase(this, savedCase, body, toolId);
    const { passes, branch } = this.supervisor;
    const step = `${this.step.title}${passes.length > 0 ? ` (${passes.map(({ name }) => name).join(", ")})` : ""}`;
    for (;;) {
      const at = this.nextAddress("request");
      for (const { questions } of branch.lineage) questions.add(at);
      yield* this.record({ type: "request.opened", at, request: { ...body, step } });
      for (const { slot } of passes) slot?.beginWait(at);
      const event = yield* this.state.expect("request.answered", at);
      for (const { questions } of branch.lineage) questions.delete(at);
      for (const { slot } of passes) slot?.endWait(at);
      if (!event.answer.expired) {
        for (const { slot } of passes) if (slot) yield* slot.take();
        return event;
      }
      const wanted =
        body.kind === "parameters"
          ? body.connect
            ? `connected "${body.connect.connection}"`
            : `answered ${quoteList(body.fields.map(({ title }) => title))}`
          : `decided on the call of ${body.tool}`;
      yield* this.failUntilRetried(
        {
          ...this.hideFromModel(`Nobody ${wanted} by the deadline.`, "Nobody answered by the deadline."),
          fix: "Retry the run to ask again.",
        },
        this.state.outermost,
      );
    }
  }

  /** A model may read a failure inside a tool that it called. It then gets `safeMessage`, and only people the cause. */
  hideFromModel(cause: string, safeMessage: string): Pick<Failure, "message" | "detail"> {
    const { isCalledByModel, depth } = this.scope;
    // An author who catches a subgraph's failure gets its cause, as from a step of their own.
    return isCalledByModel || (depth > 0 && !this.supervisor.catches)
      ? { message: safeMessage, detail: cause }
      : { message: cause };
  }

  /** Stores the failure and pauses the supervisor's branch. It returns when the branch is retried. */
  *failUntilRetried(failure: Failure, supervisor = this.supervisor): Flow<void> {
    const isToBeCaught = supervisor.catches && !failure.isLimit;
    // If another step has paused the branch meanwhile, the retry that resumed it is a retry of this failure too.
    if (!this.justResumed || isToBeCaught)
      yield* this.record({ type: "step.failed", at: this.nextAddress("failure"), step: this.step, failure });
    if (isToBeCaught) this.state.scheduler.clearJustResumed();
    yield* this.passUp({ ...failure, at: this.at, step: this.step.title }, supervisor);
  }

  /** The same for a failure that is stored already. */
  *passUp(error: RunError, supervisor = this.supervisor): Flow<void> {
    const { scheduler } = this.state;
    if (!this.justResumed) {
      supervisor.report(error);
      yield* scheduler.yieldTurn();
    }
    // The retry is now used, so a further failure is reported.
    scheduler.clearJustResumed();
  }

  /** For a failure that no retry can mend, such as one in the run's document. Each retry fails in the same way. */
  *failForGood(failure: Failure, supervisor = this.supervisor): Flow<never> {
    for (;;) yield* this.failUntilRetried(failure, supervisor);
  }
}
