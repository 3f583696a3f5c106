import type { Database } from "./database.ts";

const MOST_AT_ONCE = 200;

interface Waiter<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Lets many callers share one statement and one commit. An item goes at once if nothing is under way. Otherwise it
 * goes with the next statement, so it never gets an answer that was read before it asked.
 */
export function gathered<Item, Result>(
  perform: (db: Database, items: Item[]) => Promise<Result[]>,
): (db: Database, item: Item) => Promise<Result> {
  const queues = new WeakMap<Database, Waiter<Item, Result>[]>();
  const drain = async (db: Database, queue: Waiter<Item, Result>[]): Promise<void> => {
    while (queue.length > 0) {
      const waiters = queue.splice(0, MOST_AT_ONCE);
      try {
        const results = await perform(
          db,
          waiters.map(({ item }) => item),
        );
        for (const [index, { resolve }] of waiters.entries()) resolve(results[index] as Result);
      } catch (error) {
        for (const { reject } of waiters) reject(error);
      }
      // Those who were just answered often ask again at once, and should not miss the next statement.
      await new Promise(setImmediate);
    }
    queues.delete(db);
  };
  return (db, item) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(db);
      if (queue) return void queue.push({ item, resolve, reject });
      const first = [{ item, resolve, reject }];
      queues.set(db, first);
      void drain(db, first);
    });
}
