import { REHEARSAL } from "@slotwork/core/connection";
import type { UsageFigures } from "@slotwork/core/usage";

const MOST_TOKENS = 2 ** 31 - 1;

/** Events can hold any number that a provider once reported, and a run must be able to end whatever they add up to. */
export function storableTokens(tokens: number): number {
  return Math.min(MOST_TOKENS, Math.max(0, Math.ceil(tokens) || 0));
}

/** What one model call used. `runs` is 1 for a run's first call of its model. */
export interface Spend extends Omit<UsageFigures, "cost" | "knownCost" | "calls"> {
  /** The event that it ended in. */
  seq: number;
  model: string;
  cost: number;
}

/**
 * SQL that counts the spends in a JSON parameter, after a relation `events` of those just stored. So a call is counted
 * exactly when its event is stored, however often the statement is sent.
 */
export function spendsSql(parameter: string): string {
  return `spends AS (
      SELECT s.* FROM json_to_recordset(${parameter}::json) AS s("runId" uuid, seq int, model text, runs int, failures int, "unpricedCalls" int,
        "inputTokens" bigint, "outputTokens" bigint, "cachedTokens" bigint, "reasoningTokens" bigint, cost float)
      JOIN events USING ("runId", seq)),
    spenders AS (
      UPDATE "Run" r SET tokens = least(${MOST_TOKENS}, r.tokens + s.tokens), cost = r.cost + s.cost,
        "unpricedCalls" = r."unpricedCalls" + s.unpriced, rehearsed = r.rehearsed OR s.rehearsed
      FROM (SELECT "runId", sum("inputTokens" + "outputTokens") AS tokens, sum(cost) AS cost, sum("unpricedCalls") AS unpriced,
        bool_or(model = '${REHEARSAL}') AS rehearsed FROM spends GROUP BY "runId") s
      WHERE r.id = ANY(ARRAY(SELECT "runId" FROM spends)) AND r.id = s."runId"
      RETURNING r.id, r."teamId", r."graphId", r.context, r."startedBy", r."apiKeyId"),
    entries AS (
      INSERT INTO "UsageEntry" ("teamId", day, "graphId", context, person, "apiKeyId", model, runs, failures, calls, "unpricedCalls",
        "inputTokens", "outputTokens", "cachedTokens", "reasoningTokens", cost)
      SELECT r."teamId", (now() AT TIME ZONE 'UTC')::date, coalesce(r."graphId", ''), coalesce(r.context, ''), r."startedBy",
        coalesce(r."apiKeyId", ''), model, runs, failures, 1, "unpricedCalls", "inputTokens", "outputTokens", "cachedTokens",
        "reasoningTokens", cost
      FROM spends JOIN spenders r ON r.id = spends."runId")`;
}
