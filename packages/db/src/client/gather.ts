import { MEGABYTE } from "@slotwork/core/common";
import type { Database } from "./database.ts";
import { isTransient } from "./errors.ts";

const MOST_ITEMS = 200;
const MOST_BYTES = MEGABYTE;

type Perform<Item, Result> = (db: Database, items: Item[]) => Promise<Result[]>;

interface Waiter<Item, Result> {
  item: Item;
  bytes: number;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** Removes from the front of a list as many items as one statement should carry, and at least one. */
export function takeForStatement<Item>(items: Item[], bytesOf: (item: Item) => number): Item[] {
  let bytes = 0;
  const firstLeft = items.findIndex((item, index) => {
    bytes += bytesOf(item);
    return index === MOST_ITEMS || (index > 0 && bytes > MOST_BYTES);
  });
  return items.splice(0, firstLeft === -1 ? items.length : firstLeft);
}

/** If the statement fails on what is in it, each item is tried alone, so that only the one at fault gets the error. */
async function settle<Item, Result>(
  db: Database,
  perform: Perform<Item, Result>,
  waiters: Waiter<Item, Result>[],
): Promise<void> {
  try {
    const results = await perform(
      db,
      waiters.map(({ item }) => item),
    );
    for (const [index, { resolve }] of waiters.entries()) resolve(results[index] as Result);
  } catch (error) {
    if (waiters.length === 1 || isTransient(error)) for (const { reject } of waiters) reject(error);
    else await Promise.all(waiters.map((waiter) => settle(db, perform, [waiter])));
  }
}

/**
 * Lets many callers share one statement and one commit. An item goes at once if nothing is under way. Otherwise it
 * goes with the next statement, so it never gets an answer that was read before it asked. Large items queue apart, so
 * that small ones never wait behind them.
 */
export function gathered<Item, Result>(
  perform: Perform<Item, Result>,
  bytesOf: (item: Item) => number = () => 0,
): (db: Database, item: Item) => Promise<Result> {
  type Queues = WeakMap<Database, Waiter<Item, Result>[]>;
  const [small, large]: [Queues, Queues] = [new WeakMap(), new WeakMap()];
  const drain = async (db: Database, queues: Queues, queue: Waiter<Item, Result>[]): Promise<void> => {
    queues.set(db, queue);
    while (queue.length > 0) {
      await settle(
        db,
        perform,
        takeForStatement(queue, ({ bytes }) => bytes),
      );
      // Those who were just answered often ask again at once, and should not miss the next statement.
      await new Promise(setImmediate);
    }
    queues.delete(db);
  };
  return (db, item) =>
    new Promise((resolve, reject) => {
      const waiter = { item, bytes: bytesOf(item), resolve, reject };
      const queues = waiter.bytes > MOST_BYTES / 16 ? large : small;
      const queue = queues.get(db);
      if (queue) queue.push(waiter);
      else void drain(db, queues, [waiter]);
    });
}
