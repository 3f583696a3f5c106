import { MEGABYTE } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import type { EventOf, RunEvent, Work } from "@slotwork/core/run";
import {
  crashEvent,
  newRunState,
  ReplayError,
  type RunState,
  snapshotNeededBy,
  transition,
  workAfterReplay,
} from "@slotwork/core/run";
import { retryOnOutage } from "@slotwork/db/client";
import type { Answers, Appended, ClaimedRun, EncodedEvent, Lease } from "@slotwork/db/queue";
import { appendEvents, EventReader, encodeEvent, endRun, lastSeqOf, storeValue } from "@slotwork/db/queue";
import { takeTurn } from "@slotwork/server/sharing";
import { loadSnapshot } from "@slotwork/server/snapshots";
import { storeInTurn } from "../outbound/large-replies.ts";
import type { Services } from "../services/services.ts";
import { RunObserver } from "./observer.ts";
import { SpendCounter } from "./spend-counter.ts";

const EVENTS_A_COMMIT = 200;

/** Awaited between small pieces of work. It gives nothing unless the run has to wait. */
export type Pace = () => Promise<void> | undefined;

/** Whether a replay would make this event again at no cost, and nothing but the log shows it. */
function isBookkeeping(event: RunEvent): boolean {
  return /^(step\.(started|finished|skipped)|request\.answered)$/.test(event.type) && !("withdrawn" in event);
}

/** A run in memory, kept in step with its stored events. */
export class LoadedRun {
  state: RunState;
  readonly observer: RunObserver;
  lastSeq = 0;
  /** The run's count of answers when they were last read. */
  wakeups = 0;
  private readonly documents = new Map<string, GraphDocument>();
  private readonly spends = new SpendCounter();
  private readonly storedHashes = new Set<string>();
  /** What the next commit is to have. */
  private readonly held: EncodedEvent[] = [];
  private heldBytes = 0;

  constructor(
    private readonly services: Services,
    private readonly claimed: ClaimedRun,
  ) {
    this.state = this.newState();
    this.observer = new RunObserver(services, claimed);
  }

  /** Rebuilds the state from the stored events, a part at a time, and gives the work that is then due. */
  async replay(pace: Pace): Promise<Work[]> {
    const { lease, setup } = this.claimed;
    await this.loadDocument(setup.snapshot);
    await this.apply([], pace);
    const reader = new EventReader(this.services.db, lease.runId);
    // A run that is claimed for the first time has none.
    for (let hasMore = lease.epoch > 1; hasMore; ) {
      const page = await retryOnOutage(() => reader.page(this.lastSeq));
      for (const logged of page.events) {
        if (logged.seq !== this.lastSeq + 1) throw new ReplayError(`Event ${this.lastSeq + 1} is missing.`);
        const event = await retryOnOutage(() => reader.whole(logged));
        for (const [, hash] of logged.refs) this.storedHashes.add(hash);
        await this.apply([event], pace);
        this.observer.recall(event);
        this.spends.take(event, logged.seq);
        this.lastSeq++;
      }
      hasMore = page.hasMore;
    }
    return workAfterReplay(this.state);
  }

  /** Holds the first of these events for the next commit, if they are bookkeeping and it has room. Gives those. */
  hold(results: RunEvent[]): Promise<RunEvent[]> {
    return this.fillCommit(results, isBookkeeping);
  }

  /** Commits the held events and the first of these, as many as make a small statement. Gives the latter, or nothing if the lease is lost. */
  async commit(lease: Lease, results: RunEvent[]): Promise<(Appended & { events: RunEvent[] }) | undefined> {
    const events = await this.fillCommit(results, () => true);
    const encoded = this.takeHeld();
    const spends = encoded.flatMap(({ event }, index) => this.spends.take(event, this.lastSeq + index + 1) ?? []);
    const appended = await retryOnOutage(() => appendEvents(this.services.db, lease, this.lastSeq, encoded, spends));
    if (!appended) return undefined;
    this.noteCommitted(encoded);
    return { teamRevision: appended.teamRevision, events };
  }

  /** Takes in events that are committed or held. */
  async apply(events: readonly RunEvent[], pace: Pace): Promise<void> {
    for (const snapshot of events.flatMap((event) => snapshotNeededBy(event) ?? [])) await this.loadDocument(snapshot);
    for (const _flow of transition(this.state, events)) {
      const wait = pace();
      if (wait) await wait;
    }
  }

  /** Frees the state's memory. Events can still be committed, but no longer applied. */
  forget(): void {
    this.state = this.newState();
    this.takeHeld();
  }

  async end(lease: Lease, event: EventOf<"run.succeeded" | "run.failed">): Promise<void> {
    const encoded = [...this.takeHeld(), await this.encode(event)];
    let tries = 0;
    const hasEnded = await retryOnOutage(() => {
      tries++;
      return endRun(this.services.db, lease, this.lastSeq, encoded, this.observer.totals);
    });
    if (hasEnded) {
      this.noteCommitted(encoded);
      this.services.traces?.addRun({ teamId: lease.teamId, runId: lease.runId, lastSeq: this.lastSeq });
    }
    // A second try also finds the lease gone if the first went through. A first finds that only after a cancel or a takeover.
    if (hasEnded || tries > 1) this.observer.released(event.type === "run.failed" ? "failed" : "succeeded");
  }

  /** Ends a run that cannot go on. It relies on nothing of the run's own, since that may be the cause. */
  async crash(lease: Lease, error: unknown): Promise<void> {
    // The steps that led up to it are worth showing. Anything else would lack the rows that a commit adds to it.
    if (!this.held.every(({ event }) => isBookkeeping(event))) this.takeHeld();
    this.lastSeq = await retryOnOutage(() => lastSeqOf(this.services.db, lease.runId));
    await this.end(lease, crashEvent(this.claimed.setup, this.lastSeq, error));
  }

  /** The answers that the state does not have yet, each known to fit. */
  takeAnswers(answers: Answers): RunEvent[] {
    this.wakeups = answers.wakeups;
    const events = answers.events.filter(({ type, at }) => !this.state.has(type, at));
    for (const event of events) this.state.requireFit(event);
    return events;
  }

  private async fillCommit(results: RunEvent[], fits: (event: RunEvent) => boolean): Promise<RunEvent[]> {
    const taken: RunEvent[] = [];
    while (results[0] && fits(results[0]) && this.held.length < EVENTS_A_COMMIT && this.heldBytes < MEGABYTE) {
      const next = await this.encode(results.shift() as RunEvent);
      this.heldBytes += next.text.length + [...next.values.values()].reduce((sum, json) => sum + json.length, 0);
      this.held.push(next);
      taken.push(next.event);
    }
    return taken;
  }

  private takeHeld(): EncodedEvent[] {
    this.heldBytes = 0;
    return this.held.splice(0);
  }

  private noteCommitted(encoded: readonly EncodedEvent[]): void {
    this.lastSeq += encoded.length;
    this.observer.observe(encoded.map(({ event }) => event));
  }

  private async encode(event: RunEvent): Promise<EncodedEvent> {
    const { teamId, runId } = this.claimed.lease;
    await takeTurn(teamId);
    const encoded = encodeEvent(event);
    for (const [hash, json] of encoded.values) {
      if (this.storedHashes.has(hash)) continue;
      await storeInTurn(teamId, () => retryOnOutage(() => storeValue(this.services.db, runId, hash, json)));
      this.storedHashes.add(hash);
    }
    return encoded;
  }

  private newState(): RunState {
    return newRunState(this.claimed.setup, (snapshot) => this.documents.get(snapshot) as GraphDocument);
  }

  private async loadDocument(snapshot: string): Promise<void> {
    if (this.documents.has(snapshot)) return;
    const { teamId } = this.claimed.lease;
    this.documents.set(snapshot, await retryOnOutage(() => loadSnapshot(this.services.db, teamId, snapshot)));
  }
}
