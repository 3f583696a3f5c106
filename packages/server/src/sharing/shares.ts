interface Waiter {
  owner: string;
  amount: number;
  admit: () => void;
}

/**
 * Something of which there is only so much, such as slots or bytes, and of which one owner may have only a share. An
 * amount above the share is granted when its owner has nothing else.
 */
export class Shares {
  private readonly used = new Map<string, number>();
  private total = 0;
  private waiters: Waiter[] = [];

  constructor(private readonly limits: { each: number; all: number }) {}

  /** Gives the function that returns it, or nothing if there is no room now. */
  tryTake(owner: string, amount = 1): (() => void) | undefined {
    if (!this.hasRoom(owner, amount)) return undefined;
    this.add(owner, amount);
    let isTaken = true;
    return () => {
      if (isTaken) this.giveBack(owner, amount);
      isTaken = false;
    };
  }

  /** Waits for room, and keeps it while `work` lasts. */
  async use<T>(owner: string, amount: number, work: () => Promise<T>): Promise<T> {
    const isNext = !this.waiters.some((waiter) => waiter.owner === owner);
    if (isNext && this.hasRoom(owner, amount)) this.add(owner, amount);
    else await new Promise<void>((admit) => this.waiters.push({ owner, amount, admit }));
    try {
      return await work();
    } finally {
      this.giveBack(owner, amount);
    }
  }

  private hasRoom(owner: string, amount: number): boolean {
    const { each, all } = this.limits;
    const own = this.used.get(owner) ?? 0;
    const counted = Math.min(amount, each);
    return own + counted <= each && this.total + counted <= all;
  }

  private add(owner: string, amount: number): void {
    const own = (this.used.get(owner) ?? 0) + amount;
    this.total += amount;
    if (own === 0) this.used.delete(owner);
    else this.used.set(owner, own);
  }

  /** Each owner's waiters go in order, and the owner that has just had its turn goes last. */
  private giveBack(owner: string, amount: number): void {
    this.add(owner, -amount);
    const isOwn = (waiter: Waiter): boolean => waiter.owner === owner;
    const blocked = new Set<string>();
    this.waiters = [...this.waiters.filter((waiter) => !isOwn(waiter)), ...this.waiters.filter(isOwn)].filter(
      (waiter) => {
        if (blocked.has(waiter.owner) || !this.hasRoom(waiter.owner, waiter.amount)) return blocked.add(waiter.owner);
        this.add(waiter.owner, waiter.amount);
        waiter.admit();
        return false;
      },
    );
  }
}
