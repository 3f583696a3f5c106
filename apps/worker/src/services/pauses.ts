import type { Database } from "@slotwork/db/client";
import { retryOnOutage } from "@slotwork/db/client";
import { listPauses, pauseConnection } from "@slotwork/server/connections";
import { LRUCache } from "lru-cache";

const FIRST_PAUSE_MS = 1000;
const SHORTEST_PAUSE_MS = 100;
export const LONGEST_PAUSE_MS = 3_600_000;
const MOST_DOUBLINGS = 6;
const STREAK_MS = 180_000;

/** The connections that have asked not to be called for a while. Every worker keeps a copy, so a call costs no read. */
export class Pauses {
  private untilById = new Map<string, number>();
  /** How many pauses in a row each connection has begun here, whoever was calling it. */
  private readonly streaks = new LRUCache<string, number>({ max: 10_000, ttl: STREAK_MS });
  private reading: Promise<void> = Promise.resolve();

  constructor(private readonly db: Database) {}

  /** One read at a time, so that an older one cannot overwrite a newer. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      this.untilById = await listPauses(this.db);
    });
  }

  /** When a connection may be called again, if that is not now. */
  until(connectionId: string): number | undefined {
    const until = this.untilById.get(connectionId) ?? 0;
    return until > Date.now() ? until : undefined;
  }

  /** Pauses for as long as was asked. If nothing was, the pause doubles with each refusal before this one. */
  async begin(teamId: string, connectionId: string, askedMs: number | undefined, refusalsBefore = 0): Promise<number> {
    const streak = (this.streaks.get(connectionId) ?? 0) + (this.until(connectionId) ? 0 : 1);
    this.streaks.set(connectionId, streak);
    const waitMs = askedMs ?? FIRST_PAUSE_MS * 2 ** Math.min(MOST_DOUBLINGS, Math.max(refusalsBefore, streak - 1));
    const until = Date.now() + Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, waitMs));
    const keep = (): void => void this.untilById.set(connectionId, Math.max(until, this.until(connectionId) ?? 0));
    keep();
    await this.inTurn(() =>
      retryOnOutage(() => pauseConnection(this.db, teamId, connectionId, new Date(until))).then(keep),
    );
    return until;
  }

  answered(connectionId: string): void {
    this.streaks.delete(connectionId);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.reading.then(work);
    this.reading = done.catch(() => {});
    return done;
  }
}
