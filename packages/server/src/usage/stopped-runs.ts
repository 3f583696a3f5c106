import type { RunOwnership } from "@slotwork/core/run";
import type { BudgetTarget } from "@slotwork/core/usage";
import { budgetKey } from "@slotwork/core/usage";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { actorOfLiveKey } from "../access/authenticate.ts";
import { loadRefusals } from "../access/run-access.ts";
import { audit } from "../audit/audit.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { requeueRuns, STOPPED_BY_BUDGET_SQL } from "../runs/control-runs.ts";
import { withSpending } from "./spending.ts";

/** Those of the last 31 days: a month's last runs can go on in the next, and older ones do not wake unexpectedly. */
const STOPPED_SQL = `(
  SELECT id, "startedBy", "apiKeyId", context, substring(result FROM '"budget":"([^"]*)"') AS budget FROM "Run"
  WHERE "teamId" = $1 AND ${STOPPED_BY_BUDGET_SQL} AND "caseName" IS NULL AND "endedAt" > now() - interval '31 days')`;

/** By the key of the budget that stopped them. */
export async function countStoppedRuns(db: Database, teamId: string): Promise<Map<string, number>> {
  const { rows } = await db.pool.query<{ budget: string; runs: number }>(
    `SELECT budget, count(*)::int AS runs FROM ${STOPPED_SQL} r WHERE budget IS NOT NULL GROUP BY budget`,
    [teamId],
  );
  return new Map(rows.map(({ budget, runs }) => [budget, runs]));
}

export interface Resumed {
  resumed: number;
  /** Those whose key is revoked or expired, and those that the actor could not retry by hand either. */
  refused: number;
}

/** Retries the runs that a budget stopped, unless it is still used up. */
export async function resumeStoppedRuns(db: Database, actor: Actor, target: BudgetTarget): Promise<Resumed> {
  const { teamId } = actor;
  const key = budgetKey(target);
  const { budgets } = await loadTeamConfig(db, teamId);
  const [budget] = await withSpending(
    db,
    teamId,
    budgets.filter((other) => budgetKey(other) === key),
  );
  if (budget && budget.spent >= budget.dollars) return { resumed: 0, refused: 0 };
  const { rows } = await db.pool.query<RunOwnership & { id: string }>(
    `SELECT * FROM ${STOPPED_SQL} r WHERE budget = $2`,
    [teamId, key],
  );
  const refusalsOf = await loadRefusals(db, actor, rows);
  const lostKeys = new Set<unknown>();
  for (const keyId of new Set(rows.map(({ apiKeyId }) => apiKeyId)))
    if (keyId && !(await actorOfLiveKey(db, "id", keyId))) lostKeys.add(keyId);
  const ids = rows.filter((run) => !refusalsOf(run).resume && !lostKeys.has(run.apiKeyId)).map(({ id }) => id);
  const resumed = await db.prisma.$transaction(async (client) => {
    const count = await requeueRuns(client, teamId, ids);
    if (count > 0)
      await audit(client, actor, {
        action: "budget.runs_resumed",
        subject: budget?.title ?? key,
        detail: `Runs: ${count}`,
      });
    return count;
  });
  return { resumed, refused: rows.length - ids.length };
}
