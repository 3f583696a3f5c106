import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Transaction } from "./database.ts";

const CHANNEL = "slotwork";

/** What changed, as `<kind>:<id>`. A notification is only a hint to read the tables again. */
export type Topic = `${"run" | "wake" | "team" | "graph" | "config" | "pauses" | "reply"}:${string}`;

/** SQL that sends topics, given as an expression for their space-separated text, when its transaction commits. */
export function notifySql(topicsExpression: string): string {
  return `pg_notify('${CHANNEL}', ${topicsExpression})`;
}

/** A payload holds under 8,000 bytes. */
const TOPICS_PER_PAYLOAD = 150;

export async function notify(client: Transaction, topics: readonly Topic[]): Promise<void> {
  for (let start = 0; start < topics.length; start += TOPICS_PER_PAYLOAD) {
    await client.$executeRaw`SELECT pg_notify(${CHANNEL}, ${topics.slice(start, start + TOPICS_PER_PAYLOAD).join(" ")})`;
  }
}

/** One listening connection for a whole process. After a break it wakes everyone, since hints may have been missed. */
export class Notifications {
  private readonly listeners = new Map<string, Set<() => void>>();
  private client: pg.Client | undefined;
  private closed = false;

  constructor(private readonly databaseUrl: string) {
    void this.keepListening();
  }

  on(topic: Topic, listener: () => void): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) this.listeners.delete(topic);
    };
  }

  /** Yields the topics that were hinted at: all of them at first, and after `pollMs` with no hint. */
  async *changes(topics: readonly Topic[], signal: AbortSignal, pollMs: number): AsyncGenerator<Topic[]> {
    const changed = new Set<Topic>();
    let wake = (): void => {};
    const stops = topics.map((topic) =>
      this.on(topic, () => {
        changed.add(topic);
        wake();
      }),
    );
    signal.addEventListener("abort", () => wake(), { once: true });
    let timer: NodeJS.Timeout | undefined;
    try {
      while (!signal.aborted) {
        const hinted = new Promise<void>((resolve) => {
          wake = resolve;
          timer = setTimeout(resolve, pollMs);
        });
        const due = [...(changed.size > 0 ? changed : topics)];
        changed.clear();
        yield due;
        await hinted;
        clearTimeout(timer);
      }
    } finally {
      clearTimeout(timer);
      for (const stop of stops) stop();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.client?.end().catch(() => {});
  }

  private emit(topics: Iterable<string>): void {
    for (const topic of topics) for (const listener of [...(this.listeners.get(topic) ?? [])]) listener();
  }

  private async keepListening(): Promise<void> {
    while (!this.closed) {
      const client = new pg.Client({ connectionString: this.databaseUrl, keepAlive: true });
      this.client = client;
      const broken = new Promise<void>((resolve) => client.on("error", () => resolve()).on("end", resolve));
      client.on("notification", ({ payload = "" }) => this.emit(payload.split(" ")));
      try {
        await client.connect();
        await client.query(`LISTEN ${CHANNEL}`);
        this.emit([...this.listeners.keys()]);
        await broken;
      } catch {
        // The database is down. The loop tries again.
      }
      await client.end().catch(() => {});
      if (!this.closed) await sleep(500);
    }
  }
}
