import { createHash, randomBytes } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { isSlotworkError, messageOf, SlotworkError } from "@slotwork/core/common";
import pg from "pg";
import { z } from "zod";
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

export function openDatabase(url: string, secretKey: string, poolSize = 10): Database {
  const pool = new pg.Pool({ connectionString: url, max: poolSize, connectionTimeoutMillis: 30_000 });
  // A connection that breaks is replaced on next use. With no listeners its error would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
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

/** A prepared statement, planned once per connection. */
export async function query<Row extends pg.QueryResultRow>(
  db: Database,
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  return (await db.pool.query<Row>({ name, text, values })).rows;
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** For plain text columns, such as a title. PostgreSQL stores neither U+0000 nor a lone surrogate. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").replace(/\p{Surrogate}/gu, "\uFFFD");
}

/** Whether the same query may work later: the database is restarting, unreachable or overloaded. */
export function isTransient(error: unknown): boolean {
  if (isSlotworkError(error)) return false;
  const { code = "" } = error as { code?: string };
  return (
    /^(08|57P|53|40|E[A-Z]+$|P10|P2024|P2028)/.test(code) ||
    /connection|terminat|timeout exceeded|shutting down|starting up|not queryable|reach database/i.test(
      messageOf(error),
    )
  );
}

export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: string } | undefined)?.code === "P2002";
}

export function found<T>(row: T | null | undefined, what: string): T {
  if (row === null || row === undefined) throw new SlotworkError("not_found", `There is no such ${what} in this team.`);
  return row;
}

/** An id that cannot be one of ours finds nothing, where PostgreSQL would raise an error. */
export function requireUuid(id: string, what: string): string {
  return found(z.guid().safeParse(id).data, what);
}

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * 86_400_000);
}
