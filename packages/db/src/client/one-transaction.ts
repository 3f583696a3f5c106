import type pg from "pg";
import type { Database, Transaction } from "./database.ts";
import { closeDatabase, openDatabase } from "./database.ts";

const LONGEST_MS = 300_000;

/**
 * Gives `work` a database on which every query and every transaction is a part of one transaction. It has a connection
 * of its own, so that Prisma and plain SQL are sure to share it.
 */
export async function inOneTransaction<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  const single = openDatabase(db.url, db.secretKey, 1);
  let connection: pg.PoolClient;
  single.pool.on("acquire", (client) => {
    connection = client;
  });
  const run = (client: Transaction): Promise<T> => {
    const join = <Result>(inner: (joined: Transaction) => Promise<Result>): Promise<Result> => inner(client);
    const prisma = new Proxy(client, {
      get: (target, key) => (key === "$transaction" ? join : Reflect.get(target, key)),
    });
    const pool = { query: connection.query.bind(connection) };
    return work({ ...db, prisma, pool, keyedPool: pool } as unknown as Database);
  };
  return single.prisma.$transaction(run, { timeout: LONGEST_MS }).finally(() => closeDatabase(single));
}

/** Something that is kept for each database. What a transaction has read may be rolled back, so it shares no cache. */
export function perDatabase<T>(make: () => T): (db: Database) => T {
  const made = new WeakMap<Database, T>();
  return (db) => {
    if (!made.has(db)) made.set(db, make());
    return made.get(db) as T;
  };
}
