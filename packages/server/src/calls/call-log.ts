import type { Json, JsonObject } from "@slotwork/core/common";
import { truncate } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { query, storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";

export const CALL_OUTCOMES = ["ok", "error", "rejected", "waiting", "unknown"] as const;

export interface LoggedCall {
  teamId: string;
  context?: string | null;
  tool: string;
  caller: string;
  outcome: (typeof CALL_OUTCOMES)[number];
  hiddenAttempts: number;
  durationMs: number;
  runId?: string | null;
  stored: Json;
  effective?: JsonObject;
  reason?: string;
}

export interface CallFilter {
  tool?: string;
  context?: string;
  caller?: string;
  outcome?: LoggedCall["outcome"];
  hiddenOnly?: boolean;
  cursor?: number | null;
}

const LONGEST_VALUE = 2000;
const PAGE_SIZE = 50;

export async function logCalls(db: Database, calls: readonly LoggedCall[]): Promise<void> {
  const shorten = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? truncate(value, LONGEST_VALUE) : value;
  const rows = calls.map(({ stored, effective, reason, tool, ...columns }) => ({
    ...columns,
    tool: storable(truncate(tool, 300)),
    detail: JSON.stringify({ stored, effective, reason }, shorten),
  }));
  const columns = `"teamId", context, tool, caller, outcome, "hiddenAttempts", "durationMs", "runId", detail`;
  // Prisma would compile a new statement for each number of rows.
  await query(
    db,
    "log_calls",
    `INSERT INTO "CallLog" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"CallLog", $1)`,
    [JSON.stringify(rows)],
  );
}

export async function listCalls(
  db: Database,
  actor: Actor,
  { cursor, hiddenOnly, tool, context, caller, outcome }: CallFilter,
): Promise<{
  calls: (LoggedCall & { id: number; createdAt: string })[];
  hiddenAttempts: number;
  nextCursor: number | null;
}> {
  const where = {
    teamId: actor.teamId,
    context,
    outcome,
    tool: tool ? { contains: storable(tool) } : undefined,
    caller: caller ? { contains: storable(caller) } : undefined,
  };
  const attempts = { hiddenAttempts: { gt: 0 } };
  const rows = await db.prisma.callLog.findMany({
    where: { ...where, ...(hiddenOnly && attempts), id: cursor ? { lt: cursor } : undefined },
    orderBy: { id: "desc" },
    take: PAGE_SIZE,
  });
  const { _sum: sums } = await db.prisma.callLog.aggregate({
    where: { ...where, ...attempts },
    _sum: { hiddenAttempts: true },
  });
  const calls = rows.map(({ id, detail, createdAt, ...columns }) => ({
    ...columns,
    ...JSON.parse(detail),
    id: Number(id),
    createdAt: createdAt.toISOString(),
  }));
  return {
    calls,
    hiddenAttempts: sums.hiddenAttempts ?? 0,
    nextCursor: rows.length === PAGE_SIZE ? calls.at(-1).id : null,
  };
}
