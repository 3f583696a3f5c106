import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Prisma, PrismaClient } from "../generated/client.ts";

export type Transaction = Prisma.TransactionClient;

/** Prisma serves most queries. The few that every step of every run makes are plain SQL on the same pool. */
export interface Database {
  url: string;
  prisma: PrismaClient;
  pool: pg.Pool;
  /** Encrypts connections' secrets. */
  secretKey: string;
}

/** Prisma's adapter sends and reads times without their offset, which is right only in UTC. */
async function useUtc(client: pg.ClientBase): Promise<void> {
  await client.query("SET TIME ZONE 'UTC'");
}

export function openPool(url: string, size: number): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, max: size, connectionTimeoutMillis: 30_000, onConnect: useUtc });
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
  return { url, prisma, pool, secretKey };
}

export async function closeDatabase(db: Database): Promise<void> {
  await db.prisma.$disconnect();
  await db.pool.end();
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
