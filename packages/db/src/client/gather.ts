import { MEGABYTE } from "@slotwork/core/common";
import type { Database } from "./database.ts";
import { queryByKeys } from "./database.ts";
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
 * Lets many callers share one statement and one commit. An item waits for no timer, only for the statement that is under
 * way. It goes with the next, so it never gets an answer that was read before it asked. Large items queue apart, so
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
    for (;;) {
      // Callers often ask in bursts, as when one statement has just answered them all.
      await new Promise(setImmediate);
      if (queue.length === 0) break;
      await settle(
        db,
        perform,
        takeForStatement(queue, ({ bytes }) => bytes),
      );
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

export type Lookup<Row> = (db: Database, values: unknown[]) => Promise<Row | undefined>;

/**
 * A lookup of at most one row that many callers share. `select` reads a caller's values from a relation `asked`, whose
 * columns have these names and types.
 */
export function gatheredLookup<Row extends object>(
  name: string,
  columns: Record<string, string>,
  select: string,
): Lookup<Row> {
  const arrays = Object.values(columns).map((type, index) => `$${index + 1}::${type}[]`);
  const text = `SELECT asked.n::int AS "askedAs", found.*
    FROM unnest(${arrays}) WITH ORDINALITY AS asked(${Object.keys(columns)}, n), LATERAL (${select} LIMIT 1) found`;
  return gathered(async (db, asked: unknown[][]) => {
    const values = arrays.map((_array, index) => asked.map((own) => own[index]));
    const rows = await queryByKeys<Row & { askedAs: number }>(db, name, text, values);
    const byPlace = new Map(rows.map(({ askedAs, ...row }) => [askedAs, row as Row]));
    return asked.map((_own, index) => byPlace.get(index + 1));
  });
}
