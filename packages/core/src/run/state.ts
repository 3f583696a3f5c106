import type { GraphDocument } from "../graph/document.ts";
import type { FileRef } from "../parameter/file-value.ts";
import { fileHandle } from "../parameter/file-value.ts";
import type { Part } from "../template/content.ts";
import { filesOf } from "../template/content.ts";
import type { Address, EventOf, EventType, RunEvent } from "./events.ts";
import { eventKey } from "./events.ts";
import type { Branch, Flow } from "./scheduler.ts";
import { Latch, Scheduler, waitFor } from "./scheduler.ts";
import type { Supervisor } from "./supervised.ts";
import type { RunSetup, Work } from "./work.ts";

export type FindDocument = (snapshot: string) => GraphDocument;

/** A run in memory: the events so far, the flows that wait for more, and the work that would bring them. */
export class RunState {
  readonly scheduler = new Scheduler();
  /** The files that this run has shown or produced, by handle. */
  readonly files = new Map<string, FileRef>();
  tokensUsed = 0;
  retries = 0;
  /** Set from `run.failed` until `run.retried`. */
  failedAt: Address | undefined;
  /** A failure reported here fails the whole run, even from inside a task of a plan. */
  outermost: Supervisor | undefined;
  /** Calls that are under way, each with what must be said of it if its task fails meanwhile. */
  readonly looseEnds = new Map<Address, string>();
  private readonly facts = new Map<string, Latch<RunEvent>>();
  private readonly unsent = new Map<string, { work: Work; branch: Branch }>();

  constructor(
    readonly setup: RunSetup,
    readonly findDocument: FindDocument,
  ) {}

  /** Waits for an event, and asks for the work that brings it unless it has already happened. */
  *expect<Type extends EventType>(type: Type, at: Address, job?: { work: Work; branch: Branch }): Flow<EventOf<Type>> {
    const key = eventKey(type, at);
    const latch = this.fact(key);
    if (job && !latch.result) this.unsent.set(key, job);
    return (yield* waitFor(latch)) as EventOf<Type>;
  }

  has(type: EventType, at: Address): boolean {
    return this.facts.get(eventKey(type, at))?.result !== undefined;
  }

  apply(event: RunEvent): void {
    const key = eventKey(event.type, event.at);
    if ((event.type === "model.replied" || event.type === "model.failed") && event.usage)
      this.tokensUsed += event.usage.input + event.usage.output;
    if (event.type === "call.finished" || event.type === "call.stale") this.looseEnds.delete(event.at);
    if (event.type === "run.failed") this.failedAt = event.at;
    if (event.type === "run.retried") {
      this.failedAt = undefined;
      this.retries++;
    }
    // A stale call is answered in place of whichever its flow was waiting for.
    for (const opened of event.type === "call.stale" ? [key, eventKey("call.sent", event.at)] : [key]) {
      this.unsent.delete(opened);
      this.scheduler.open(this.fact(opened), event);
    }
    this.scheduler.drain();
  }

  reviseWork(revise: (work: Work) => Work): void {
    for (const job of this.unsent.values()) job.work = revise(job.work);
  }

  /** Hands out each piece of work once. That of a paused branch waits, but for a write that is on record as sent. */
  takeWork(): Work[] {
    const taken: Work[] = [];
    for (const [key, { work, branch }] of this.unsent) {
      if (branch.pausedAt && (work.kind !== "invoke" || work.tool.repeatable)) continue;
      this.unsent.delete(key);
      taken.push(work);
    }
    return taken;
  }

  showFiles(parts: readonly Part[]): void {
    for (const file of filesOf(parts)) this.files.set(fileHandle(file), file);
  }

  private fact(key: string): Latch<RunEvent> {
    const latch = this.facts.get(key) ?? new Latch<RunEvent>();
    this.facts.set(key, latch);
    return latch;
  }
}
