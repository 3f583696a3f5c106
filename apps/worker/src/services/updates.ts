import { messageOf } from "@slotwork/core/common";
import type { Address } from "@slotwork/core/run";
import type { Database, Topic } from "@slotwork/db/client";
import { notify, retryOnOutage } from "@slotwork/db/client";
import type { LoggedCall } from "@slotwork/server/calls";
import { logCalls } from "@slotwork/server/calls";
import type { TextChunk } from "@slotwork/server/runs";
import { appendChunks } from "@slotwork/server/runs";
import type { Logger } from "pino";

const GATHER_MS = 100;

/** Gathers what only people watch (hints, streamed text, the call log), so that it costs a few writes a second in all. */
export class Updates {
  private readonly topics = new Set<Topic>();
  private readonly chunks: (TextChunk & { runId: string })[] = [];
  private readonly calls: LoggedCall[] = [];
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
    if (last?.text && text) last.text += text;
    else this.chunks.push({ runId, at, text });
    this.hint(`run:${runId}`);
  }

  logCall(call: LoggedCall): void {
    this.calls.push(call);
    this.schedule();
  }

  async flush(): Promise<void> {
    const [chunks, calls, topics] = [this.chunks.splice(0), this.calls.splice(0), [...this.topics]];
    this.topics.clear();
    try {
      if (calls.length > 0) await retryOnOutage(() => logCalls(this.db, calls));
      if (chunks.length > 0) await appendChunks(this.db, chunks);
      await notify(this.db.prisma, topics);
    } catch (error) {
      this.log.warn(`Live updates were dropped: ${messageOf(error)}`);
    }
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
