import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Prisma, PrismaClient } from "../generated/client.ts";

export type Transaction = Prisma.TransactionClient;

/** Prisma serves most queries. The few that every step of every run makes are plain SQL. */
export interface Database {
  url: string;
  prisma: PrismaClient;
  pool: pg.Pool;
  /** For `queryByKeys`. */
  keyedPool: pg.Pool;
  /** Encrypts connections' secrets. */
  secretKey: string;
}

/** Prisma's adapter sends and reads times without their offset, which is right only in UTC. */
const USE_UTC = "SET TIME ZONE 'UTC'";

/**
 * Left to itself, PostgreSQL plans a statement with an array of keys anew each time, which costs more than running it.
 * And a plan that it keeps from when a table was small reads the whole table.
 */
const PLAN_BY_KEYS = "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off";
const KEYED_CONNECTIONS = 4;

/** Each new connection runs `settings` first. */
export function openPool(url: string, size: number, settings = ""): pg.Pool {
  const onConnect = async (client: pg.ClientBase): Promise<void> =>
    void (await client.query(`${USE_UTC}; ${settings}`));
  const pool = new pg.Pool({ connectionString: url, max: size, connectionTimeoutMillis: 30_000, onConnect });
  // A connection that breaks is replaced on next use. With no listeners its error would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

export function openDatabase(url: string, secretKey: string, poolSize = 10): Database {
  const pool = openPool(url, poolSize);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
  return { url, prisma, pool, keyedPool: openPool(url, KEYED_CONNECTIONS, PLAN_BY_KEYS), secretKey };
}

export async function closeDatabase(db: Database): Promise<void> {
  await db.prisma.$disconnect();
  await Promise.all([db.pool.end(), db.keyedPool.end()]);
}

/**
 * A prepared statement, planned once per connection. A plan made while a table is small may take any index that fits,
 * so a lookup by key wraps its other conditions in `(…) IS TRUE`, which no index serves.
 */
export async function query<Row extends pg.QueryResultRow>(
  db: Database,
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  return (await db.pool.query<Row>({ name, text, values })).rows;
}

/** The same, for a statement that finds its rows by their keys. Its connections are few, so it must not wait for a run's lock. */
export function queryByKeys<Row extends pg.QueryResultRow>(
  db: Database,
  ...statement: [name: string, text: string, values: unknown[]]
): Promise<Row[]> {
  return query<Row>({ ...db, pool: db.keyedPool }, ...statement);
}
