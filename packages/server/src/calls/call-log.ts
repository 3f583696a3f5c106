import type { Json, JsonObject } from "@slotwork/core/common";
import { isLongNumber, stringifyJson, truncate } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { gathered, query, storable } from "@slotwork/db/client";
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

const COLUMNS = `"teamId", context, tool, caller, outcome, "hiddenAttempts", "durationMs", "runId", detail`;
const LONGEST_DETAIL = 100_000;

function rowOf({
  stored,
  effective,
  reason,
  tool,
  ...columns
}: LoggedCall): Omit<LoggedCall, "stored" | "effective" | "reason"> & { detail: string } {
  const shorten = (_key: string, value: unknown): unknown => {
    const text = isLongNumber(value) ? stringifyJson(value) : value;
    return typeof text === "string" && text.length > LONGEST_VALUE ? truncate(text, LONGEST_VALUE) : value;
  };
  const whole = JSON.stringify({ stored, effective, reason }, shorten);
  // Arguments can also be long by being many.
  const asTexts = (): object => ({ stored: stringifyJson(stored), effective: stringifyJson(effective), reason });
  const detail = whole.length > LONGEST_DETAIL ? JSON.stringify(asTexts(), shorten) : whole;
  return { ...columns, tool: storable(truncate(tool, 300)), detail };
}

// Prisma would compile a new statement for each number of rows.
const insertTogether = gathered(
  async (db, rows: { detail: string }[]) => {
    const inserted = await query<{ id: string }>(
      db,
      "log_calls",
      `WITH given AS (SELECT nextval('"CallLog_id_seq"') AS new_id, * FROM json_populate_recordset(NULL::"CallLog", $1) WITH ORDINALITY),
        inserted AS (INSERT INTO "CallLog" (id, ${COLUMNS}) SELECT new_id, ${COLUMNS} FROM given)
       SELECT new_id AS id FROM given ORDER BY ordinality`,
      [JSON.stringify(rows)],
    );
    return inserted.map(({ id }) => id);
  },
  ({ detail }) => detail.length,
);

/** Gives the entry's id, once it is committed. */
export function logCall(db: Database, call: LoggedCall): Promise<string> {
  return insertTogether(db, rowOf(call));
}

const settleTogether = gathered(
  async (db, rows: { id: string; detail: string }[]) => {
    await query(
      db,
      "settle_calls",
      `UPDATE "CallLog" c SET outcome = given.outcome, "durationMs" = given."durationMs", "runId" = given."runId", detail = given.detail
       FROM json_populate_recordset(NULL::"CallLog", $1) given
       WHERE c.id = ANY($2) AND c.id = given.id AND (c."teamId" = given."teamId") IS TRUE`,
      [JSON.stringify(rows), rows.map(({ id }) => id)],
    );
    return rows.map(() => undefined);
  },
  ({ detail }) => detail.length,
);

/** Fills in what became of a call that was logged before it was sent. */
export function settleLoggedCall(db: Database, id: string, call: LoggedCall): Promise<void> {
  return settleTogether(db, { id, ...rowOf(call) });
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
