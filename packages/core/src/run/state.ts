import type { JsonObject } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { Step } from "../graph/step.ts";
import type { FileRef } from "../parameter/file-value.ts";
import { fileHandle } from "../parameter/file-value.ts";
import type { Part } from "../template/content.ts";
import { filesOf } from "../template/content.ts";
import type { Address } from "./address.ts";
import { CaseNotes } from "./cases/case-notes.ts";
import { isCrash } from "./crash.ts";
import type { EventOf, EventType, RunEvent } from "./events.ts";
import { eventKey } from "./events.ts";
import { isOutcomeOf, ReplayError } from "./replay.ts";
import { RunSize } from "./run-size.ts";
import type { Branch, Flow } from "./scheduler.ts";
import { Latch, Scheduler, waitFor } from "./scheduler.ts";
import type { Supervisor } from "./supervised.ts";
import type { ModelWork, RunSetup, Work } from "./work.ts";

export type FindDocument = (snapshot: string) => GraphDocument;

/** Work that a flow has asked for, and the branch that it belongs to. */
interface RequestedWork {
  work: Work;
  branch: Branch;
}

/** A run in memory: the events so far, the flows that wait for more, and the work that would bring them. */
export class RunState {
  readonly scheduler = new Scheduler();
  /** The files that this run has shown or produced, by handle. */
  readonly files = new Map<string, FileRef>();
  readonly size = new RunSize();
  /** Used only by a run of a case. */
  readonly caseNotes = new CaseNotes();
  tokensUsed = 0;
  retries = 0;
  /** A failure reported here fails the whole run, even from inside a task of a plan. */
  outermost: Supervisor | undefined;
  /** Calls that are under way, each with what a plan's result says of it if its task fails meanwhile. */
  readonly unfinishedCalls = new Map<Address, string>();
  /** Each write that has no known result. Its latch opens with false once it is lost, and is then a person's to settle. */
  readonly openWrites = new Map<Address, Latch<boolean>>();
  /** The ids of the files that the run was given or has made. In JSON, only one of these is a file. */
  readonly knownFiles = new Set<string>();
  /** The schema of the result of each `call` step's tool, as its first call found it. */
  readonly outputSchemas = new Map<Step, JsonObject>();
  /** The engine's own failure and the worker's, each until it is retried. A retried run can crash, so both can be set. */
  private failedAt: Address | undefined;
  private crashedAt: Address | undefined;
  /** By event key: what flows wait for. Of the events that have come, only requests and their answers are kept. */
  private readonly events = new Map<string, Latch<RunEvent>>();
  /** By event key: the work that has no outcome yet, as its flow asked for it. */
  private readonly unfinishedWork = new Map<string, Work>();
  /** The part of that work that has not been handed out. */
  private readonly untakenWork = new Map<string, RequestedWork>();

  constructor(
    readonly setup: RunSetup,
    readonly findDocument: FindDocument,
  ) {
    this.size.addValues(setup.start);
  }

  /** The address of the event that would retry the run, if it has failed. */
  get retryAt(): Address | undefined {
    return this.failedAt ?? this.crashedAt;
  }

  /** Waits for an event, and asks for the work that brings it unless it has already happened. */
  *expect<Type extends EventType>(type: Type, at: Address, requested?: RequestedWork): Flow<EventOf<Type>> {
    const key = eventKey(type, at);
    const latch = this.latchOf(key);
    if (requested && !latch.result) {
      this.unfinishedWork.set(key, requested.work);
      this.untakenWork.set(key, requested);
      // Counted when it is made, since many steps can make theirs before the first is stored.
      if (requested.work.kind === "record") this.size.addValues(requested.work.event);
    }
    return (yield* waitFor(latch)) as EventOf<Type>;
  }

  has(type: "request.opened" | "request.answered", at: Address): boolean {
    return this.events.get(eventKey(type, at))?.result !== undefined;
  }

  /** What the model is to be sent for a turn that has no outcome yet. */
  turnAt(at: Address): ModelWork | undefined {
    const work = this.unfinishedWork.get(eventKey("model.replied", at));
    return work?.kind === "model" ? work : undefined;
  }

  get openTurns(): ModelWork[] {
    return [...this.unfinishedWork.values()].filter((work) => work.kind === "model");
  }

  /** Throws unless this event could come next. */
  requireFit(event: RunEvent): void {
    if (!this.fits(event))
      throw new ReplayError(`Event ${this.size.events + 1} (${event.type} at ${event.at}) is not what comes next.`);
  }

  /** Takes in an event. Before the next one, `runNext` must be called until it gives false. */
  accept(event: RunEvent): void {
    this.requireFit(event);
    const key = this.keyAwaiting(event);
    this.track(event);
    const work = this.unfinishedWork.get(key);
    if (work?.kind !== "record") this.size.addValues(event);
    else if (work.event !== event) this.size.addCopies(event);
    this.unfinishedWork.delete(key);
    this.untakenWork.delete(key);
    this.scheduler.open(this.latchOf(key), event);
    if (event.type !== "request.opened" && event.type !== "request.answered") this.events.delete(key);
  }

  /** Runs one flow until it waits, so that the caller can do other things in between. False if none is ready. */
  runNext(): boolean {
    const ran = this.scheduler.runNext();
    this.size.requireWithinLimits(this.scheduler.openFlows);
    return ran;
  }

  reviseWork(revise: (work: Work) => Work): void {
    for (const requested of this.untakenWork.values()) requested.work = revise(requested.work);
  }

  /** Hands out each piece of work once. A paused branch's work waits, except what settles a write whose `call.sent` is stored. */
  takeWork(): Work[] {
    const taken: Work[] = [];
    for (const [key, { work, branch }] of this.untakenWork) {
      const isCommittedWrite = work.kind === "invoke" && !work.tool.repeatable;
      const isAwaitedLoss = work.kind === "record" && this.openWrites.get(work.event.at)?.waiting.length;
      if (branch.pausedAt && branch.lineage.some(({ isAbandoned }) => isAbandoned)) this.untakenWork.delete(key);
      if (branch.pausedAt && !isCommittedWrite && !isAwaitedLoss) continue;
      this.untakenWork.delete(key);
      taken.push(work);
    }
    return taken;
  }

  showFiles(parts: readonly Part[]): void {
    for (const file of filesOf(parts)) this.files.set(fileHandle(file), file);
  }

  /** `call.stale` replaces a write's `call.sent`, or a read's result. */
  private keyAwaiting({ type, at }: RunEvent): string {
    const sent = eventKey("call.sent", at);
    return type === "call.stale" && this.unfinishedWork.has(sent) ? sent : eventKey(type, at);
  }

  /** Crashes, retries and answers come from outside the engine. Every other event is the outcome of its work. */
  private fits(event: RunEvent): boolean {
    const { type, at } = event;
    if (isCrash(event)) return true;
    if (type === "run.retried") return at === this.failedAt || at === this.crashedAt;
    // A case answers with no request, since nobody is asked.
    if (type === "request.answered" && !this.setup.savedCase)
      return this.has("request.opened", at) && !this.has(type, at);
    const work = this.unfinishedWork.get(this.keyAwaiting(event));
    return work !== undefined && isOutcomeOf(event, work);
  }

  private track(event: RunEvent): void {
    this.size.events++;
    switch (event.type) {
      case "model.replied":
      case "model.failed":
        if (event.usage) this.tokensUsed += event.usage.input + event.usage.output;
        break;
      case "call.finished":
      case "call.stale":
        this.unfinishedCalls.delete(event.at);
        this.settleWrite(event.at, true);
        break;
      case "call.paused":
      case "call.lost":
        this.settleWrite(event.at, event.type === "call.paused");
        break;
      case "run.failed":
        if (isCrash(event)) this.crashedAt = event.at;
        else this.failedAt = event.at;
        break;
      case "run.retried":
        if (event.at === this.failedAt) this.failedAt = undefined;
        this.crashedAt = undefined;
        this.retries++;
        break;
    }
  }

  private settleWrite(at: Address, isKnown: boolean): void {
    const latch = this.openWrites.get(at);
    if (latch) this.scheduler.open(latch, isKnown);
    if (isKnown) this.openWrites.delete(at);
  }

  private latchOf(key: string): Latch<RunEvent> {
    const latch = this.events.get(key) ?? new Latch<RunEvent>();
    this.events.set(key, latch);
    return latch;
  }
}
