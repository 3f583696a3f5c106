import type { RunError } from "./events.ts";
import type { Flow } from "./scheduler.ts";
import { Branch, Latch, waitFor } from "./scheduler.ts";
import type { Slot } from "./slots.ts";
import type { RunState } from "./state.ts";

export type Outcome<T> = { value: T; error?: undefined } | { error: RunError };

/** An item or a round that a flow is part of. */
export interface Pass {
  /** Such as "item 3". */
  name: string;
  slot?: Slot;
}

export interface Supervisor {
  branch: Branch;
  /** Outermost first. */
  passes: readonly Pass[];
  /** It stands between a step and its scope, as an item or an error edge does. What is asked for one call is asked under it. */
  isWithinStep?: boolean;
  /** A failure is its to catch, so a retry of the run is no retry of that. */
  catches?: boolean;
  report(error: RunError): void;
}

/**
 * A flow whose failure someone else decides on. A failure unwinds nothing: it pauses the branch where it stands, so
 * that `resume` goes on from that very point and repeats nothing that had finished.
 */
export class Supervised<T> implements Supervisor {
  readonly branch: Branch;
  readonly passes: readonly Pass[];
  readonly isWithinStep: boolean;
  private next = new Latch<Outcome<T>>();

  constructor(
    private readonly state: RunState,
    parent: Omit<Supervisor, "report">,
    start: (supervisor: Supervisor) => Flow<T>,
    readonly catches = false,
  ) {
    this.isWithinStep = catches;
    this.branch = new Branch(parent.branch);
    this.passes = parent.passes;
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
