import type { RunPause } from "@slotwork/db/queue";
import type { ConnectionConfig } from "@slotwork/server/config";
import { LONGEST_PAUSE_MS, type Pauses } from "./pauses.ts";

/** With no time given, the pauses between these add up to over two minutes. */
const MOST_REFUSALS = 7;

/** This work must wait for its connection. It is then done afresh. */
export class Postponed extends Error {
  constructor(readonly pause: RunPause) {
    super(`The connection "${pause.connection}" has asked for a pause until ${pause.until}.`);
  }
}

/** How one caller, such as a run, fares with the rate limits of its connections. */
export class Throttle {
  private waitingUntil = 0;

  constructor(
    private readonly pauses: Pauses,
    private readonly teamId: string,
    private refusals = 0,
  ) {}

  /** Throws `Postponed` if the connection is not to be called now. */
  requireOpen(connection: ConnectionConfig): void {
    const until = this.pauses.until(connection.id);
    if (until) throw this.postponed(connection, until);
  }

  /** Pauses the connection, and throws `Postponed`. It returns only if the caller is to give up, with the reason. */
  async refused(connection: ConnectionConfig, askedMs: number | undefined): Promise<string> {
    // Calls that were in flight together are turned away together, which counts once.
    if (Date.now() >= this.waitingUntil) this.refusals++;
    this.waitingUntil = Infinity;
    const asksTooMuch = (askedMs ?? 0) > LONGEST_PAUSE_MS;
    const givesUp = asksTooMuch || this.refusals > MOST_REFUSALS;
    this.waitingUntil = await this.pauses.begin(this.teamId, connection.id, askedMs, givesUp ? 0 : this.refusals - 1);
    if (!givesUp) throw this.postponed(connection, this.waitingUntil);
    return asksTooMuch
      ? `It asked for a wait of ${Math.ceil((askedMs ?? 0) / 60_000)} minutes, and a run waits for at most an hour.`
      : `It turned the call away ${MOST_REFUSALS + 1} times in a row.`;
  }

  answered({ id }: ConnectionConfig): void {
    this.pauses.answered(id);
    this.refusals = 0;
  }

  private postponed({ name }: ConnectionConfig, until: number): Postponed {
    return new Postponed({ connection: name, until: new Date(until).toISOString(), refusals: this.refusals });
  }
}
