/** A value that a flow can wait for. */
export class Latch<T> {
  result: { value: T } | undefined;
  waiting: Fiber[] = [];
}

/** A piece of a run's logic. It yields whenever it needs something that has not happened yet. */
export type Flow<T> = Generator<Latch<unknown>, T, void>;

export function* waitFor<T>(latch: Latch<T>): Flow<T> {
  while (!latch.result) yield latch;
  return latch.result.value;
}

export function* waitForAll<T>(latches: readonly Latch<T>[]): Flow<T[]> {
  const values: T[] = [];
  for (const latch of latches) values.push(yield* waitFor(latch));
  return values;
}

/** Flows that stop and go on together: a whole run, a task of a plan, or a step whose failure is caught. */
export class Branch {
  paused = false;
  /** It is paused for good. */
  isAbandoned = false;
  /** These two count what is in the branches below it too. */
  openFlows = 0;
  readonly questions = new Set<string>();
  /** The fibers that became ready during the pause. */
  suspended: Fiber[] = [];

  constructor(readonly parent?: Branch) {}

  /** This one, and each that it is in. */
  get lineage(): Branch[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  /** The nearest paused branch, this one included. */
  get pausedAt(): Branch | undefined {
    return this.paused ? this : this.parent?.pausedAt;
  }
}

interface Fiber {
  flow: Flow<unknown>;
  branch: Branch;
  done: Latch<unknown>;
  justResumed: boolean;
}

/** Runs flows one at a time, in an order fixed by the order of what they wait for. That is what makes replay exact. */
export class Scheduler {
  /** How many flows have been spawned and have not ended. */
  openFlows = 0;
  /** The ready fibers: those of this round, last first, and then those that became ready during it. */
  private round: Fiber[] = [];
  private ready: Fiber[] = [];
  private running: Fiber | undefined;

  spawn<T>(branch: Branch, flow: Flow<T>): Latch<T> {
    const done = new Latch<T>();
    this.count(branch, 1);
    this.ready.push({ flow, branch, done, justResumed: false });
    return done;
  }

  open<T>(latch: Latch<T>, value: T): void {
    if (latch.result) return;
    latch.result = { value };
    for (const fiber of latch.waiting.splice(0)) this.ready.push(fiber);
  }

  resume(branch: Branch): void {
    branch.paused = false;
    for (const fiber of branch.suspended.splice(0)) this.ready.push(fiber);
  }

  /** The flows of a paused branch that will never be resumed no longer count. */
  abandon(branch: Branch): void {
    branch.isAbandoned = true;
    this.count(branch, -branch.openFlows);
    for (const at of [...branch.questions]) for (const { questions } of branch.lineage) questions.delete(at);
  }

  /** Whether what the running flow last waited for arrived while its branch was paused. */
  get justResumed(): boolean {
    return this.running?.justResumed ?? false;
  }

  clearJustResumed(): void {
    if (this.running) this.running.justResumed = false;
  }

  /** Lets the other ready flows run first. In a paused branch, it returns only when the branch is resumed. */
  *yieldTurn(): Flow<void> {
    const now = new Latch<void>();
    this.open(now, undefined);
    yield now;
  }

  /** Runs the next ready flow until it waits. False if none is ready. */
  runNext(): boolean {
    if (this.round.length === 0) this.round = this.ready.splice(0).reverse();
    const fiber = this.round.pop();
    if (fiber) this.step(fiber);
    return fiber !== undefined;
  }

  private count(branch: Branch, flows: number): void {
    this.openFlows += flows;
    for (let holder: Branch | undefined = branch; holder; holder = holder.parent) holder.openFlows += flows;
  }

  private step(fiber: Fiber): void {
    const paused = fiber.branch.pausedAt;
    if (paused) {
      fiber.justResumed = true;
      paused.suspended.push(fiber);
      return;
    }
    this.running = fiber;
    const next = fiber.flow.next();
    fiber.justResumed = false;
    if (next.done) {
      this.count(fiber.branch, -1);
      this.open(fiber.done, next.value);
    } else if (next.value.result) this.ready.push(fiber);
    else next.value.waiting.push(fiber);
  }
}
