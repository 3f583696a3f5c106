import type { RunError } from "./events.ts";
import type { Flow } from "./scheduler.ts";
import { Branch, Latch, waitFor } from "./scheduler.ts";
import type { RunState } from "./state.ts";

export type Outcome<T> = { value: T; error?: undefined } | { error: RunError };

export interface Supervisor {
  branch: Branch;
  report(error: RunError): void;
}

/**
 * A flow whose failure someone else decides on. A failure unwinds nothing: it pauses the branch where it stands, so
 * that `resume` goes on from that very point and repeats nothing that had finished.
 */
export class Supervised<T> implements Supervisor {
  readonly branch: Branch;
  private next = new Latch<Outcome<T>>();

  constructor(
    private readonly state: RunState,
    parent: Branch,
    start: (supervisor: Supervisor) => Flow<T>,
  ) {
    this.branch = new Branch(parent);
    state.scheduler.spawn(this.branch, this.watch(start));
  }

  outcome(): Flow<Outcome<T>> {
    return waitFor(this.next);
  }

  report(error: RunError): void {
    this.branch.paused = true;
    this.state.scheduler.open(this.next, { error });
  }

  resume(): void {
    this.next = new Latch();
    this.state.scheduler.resume(this.branch);
  }

  private *watch(start: (supervisor: Supervisor) => Flow<T>): Flow<void> {
    const value = yield* start(this);
    this.state.scheduler.open(this.next, { value });
  }
}
