import type { Json, JsonObject } from "@slotwork/core/common";
import { isLongNumber, stringifyJson, truncate } from "@slotwork/core/common";
import type { Origin } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { gathered, query, storable } from "@slotwork/db/client";

export const CALL_OUTCOMES = ["ok", "error", "rejected", "waiting", "unknown"] as const;

export interface LoggedCall {
  teamId: string;
  context?: string | null;
  tool: string;
  caller: string;
  /** In a run, it is the one that started the run. */
  apiKeyId?: string | null;
  outcome: (typeof CALL_OUTCOMES)[number];
  hiddenAttempts: number;
  durationMs: number;
  runId?: string | null;
  stored: Json;
  /** What the gate read from `stored`, under the original names, if that differs. */
  supplied?: JsonObject;
  effective?: JsonObject;
  /** Of the values that the caller did not give. */
  origins?: Record<string, Origin>;
  viaEndpoint?: boolean;
  reason?: string;
}

const LONGEST_VALUE = 2000;

const COLUMNS = `"teamId", context, tool, caller, outcome, "hiddenAttempts", "durationMs", "runId", detail`;
const LONGEST_DETAIL = 100_000;

function rowOf({
  stored,
  supplied,
  effective,
  origins,
  viaEndpoint,
  reason,
  tool,
  ...columns
}: LoggedCall): Pick<LoggedCall, "teamId" | "tool"> & { detail: string } {
  const shorten = (_key: string, value: unknown): unknown => {
    const text = isLongNumber(value) ? stringifyJson(value) : value;
    return typeof text === "string" && text.length > LONGEST_VALUE ? truncate(text, LONGEST_VALUE) : value;
  };
  const whole = JSON.stringify({ stored, supplied, effective, origins, viaEndpoint, reason }, shorten);
  // Arguments can also be long by being many.
  const asTexts = (): object => ({
    stored: stringifyJson(stored),
    effective: stringifyJson(effective),
    viaEndpoint,
    reason,
  });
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
        inserted AS (INSERT INTO "CallLog" (id, ${COLUMNS}, "apiKeyId")
          SELECT new_id, ${COLUMNS}, coalesce("apiKeyId", (SELECT r."apiKeyId" FROM "Run" r WHERE r.id = given."runId"::uuid)) FROM given)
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

/** Says how the run went that an MCP call started. With `onlyIfWaiting`, the call's own end is kept if it is there. */
export async function markLoggedCall(
  db: Database,
  { teamId, id, runId, outcome }: { id: string; runId: string } & Pick<LoggedCall, "teamId" | "outcome">,
  onlyIfWaiting: boolean,
): Promise<void> {
  await query(
    db,
    "mark_call",
    `UPDATE "CallLog" SET "runId" = $3, outcome = $4, "durationMs" = extract(epoch FROM now() - "createdAt") * 1000
     WHERE id = $2 AND ("teamId" = $1 AND (outcome = 'waiting' OR NOT $5)) IS TRUE`,
    [teamId, id, runId, outcome, onlyIfWaiting],
  );
}

/** Whether a logged value may be only the beginning of what was sent. */
export function looksCut(value: unknown): boolean {
  if (typeof value === "string") return value.length >= LONGEST_VALUE - 1 && value.endsWith("…");
  return typeof value === "object" && value !== null && Object.values(value).some(looksCut);
}
