import type { Address } from "./address.ts";
import type { Flow, Scheduler } from "./scheduler.ts";
import { Latch, waitFor } from "./scheduler.ts";

/** The places for a list's items to run in. They are given out in the order in which they were asked for. */
export class Slots {
  private readonly waiting = new Set<Latch<void>>();

  constructor(
    private readonly scheduler: Scheduler,
    private free: number,
  ) {}

  /** The latch opens when the place is the caller's. */
  request(): Latch<void> {
    const granted = new Latch<void>();
    if (this.free > 0) {
      this.free--;
      this.scheduler.open(granted, undefined);
    } else this.waiting.add(granted);
    return granted;
  }

  /** Gives a place back, or takes back the request for one. */
  release(granted: Latch<void>): void {
    const [next] = this.waiting;
    if (this.waiting.delete(granted)) this.scheduler.open(granted, undefined);
    else if (next) {
      this.waiting.delete(next);
      this.scheduler.open(next, undefined);
    } else this.free++;
  }
}

/** One item's hold on a place. It lets go while it waits for a person, so that the other items go on. */
export class Slot {
  private granted: Latch<void> | undefined;
  private readonly waits = new Set<Address>();

  constructor(private readonly slots: Slots) {}

  /** While another of its questions is open the item goes on with no place, which it would hold for as long as that takes. */
  *take(): Flow<void> {
    if (this.waits.size > 0) return;
    this.granted ??= this.slots.request();
    yield* waitFor(this.granted);
  }

  beginWait(at: Address): void {
    this.waits.add(at);
    this.leave();
  }

  endWait(at: Address): void {
    this.waits.delete(at);
  }

  leave(): void {
    if (this.granted) this.slots.release(this.granted);
    this.granted = undefined;
  }
}
