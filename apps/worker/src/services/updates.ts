import { messageOf } from "@slotwork/core/common";
import type { Address } from "@slotwork/core/run";
import type { Database, Topic } from "@slotwork/db/client";
import { notify, retryOnOutage } from "@slotwork/db/client";
import type { LoggedCall } from "@slotwork/server/calls";
import { logCall, markLoggedCall, settleLoggedCall } from "@slotwork/server/calls";
import type { TextChunk } from "@slotwork/server/runs";
import { appendChunk } from "@slotwork/server/runs";
import type { Logger } from "pino";

const GATHER_MS = 100;
/** Pieces this small all queue for the same shared statement, and so keep their order. */
const LONGEST_CHUNK = 16_000;
const PIECES = new RegExp(`.{1,${LONGEST_CHUNK}}`, "gs");

/** Gathers what only people watch (hints, streamed text, the call log), so that it costs a few writes a second in all. */
export class Updates {
  private readonly topics = new Set<Topic>();
  private readonly chunks: (TextChunk & { runId: string })[] = [];
  private readonly calls: (() => Promise<unknown>)[] = [];
  private readonly callsUnderWay: Promise<unknown>[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly db: Database,
    private readonly log: Logger,
  ) {}

  hint(topic: Topic): void {
    this.topics.add(topic);
    this.schedule();
  }

  /** An empty text means that the reply starts over. */
  stream(runId: string, at: Address, text: string): void {
    const last = this.chunks.findLast((chunk) => chunk.runId === runId && chunk.at === at);
    if (last?.text && text && last.text.length + text.length <= LONGEST_CHUNK) last.text += text;
    else for (const piece of text.match(PIECES) ?? [""]) this.chunks.push({ runId, at, text: piece });
    this.hint(`run:${runId}`);
  }

  /** With `entryId`, it settles the entry that was made before the call was sent. */
  logCall(call: LoggedCall, entryId?: string): void {
    this.calls.push(() => (entryId ? settleLoggedCall(this.db, entryId, call) : logCall(this.db, call)));
    this.schedule();
  }

  /** Gives the entry's id once it is committed. The entries that were waiting go first, so that the log keeps its order. */
  logCallNow(call: LoggedCall): Promise<string> {
    this.sendCalls();
    return logCall(this.db, call);
  }

  markCall(entry: Parameters<typeof markLoggedCall>[1], onlyIfWaiting: boolean): void {
    this.calls.push(() => markLoggedCall(this.db, entry, onlyIfWaiting));
    this.schedule();
  }

  async flush(): Promise<void> {
    this.sendCalls();
    const [chunks, calls, topics] = [this.chunks.splice(0), this.callsUnderWay.splice(0), [...this.topics]];
    this.topics.clear();
    const { db, dropped } = this;
    await Promise.all([...calls, ...chunks.map((chunk) => appendChunk(db, chunk).catch(dropped))]);
    await notify(db.prisma, topics).catch(dropped);
  }

  private readonly dropped = (error: unknown): void => this.log.warn(`A live update was dropped: ${messageOf(error)}`);

  private sendCalls(): void {
    for (const write of this.calls.splice(0)) this.callsUnderWay.push(retryOnOutage(write).catch(this.dropped));
  }

  /** One flush at a time, so that streamed text keeps its order. */
  private schedule(): void {
    this.timer ??= setTimeout(async () => {
      await this.flush();
      this.timer = undefined;
      if (this.topics.size + this.calls.length > 0) this.schedule();
    }, GATHER_MS);
  }
}
