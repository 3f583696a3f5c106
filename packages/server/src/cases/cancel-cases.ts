import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { closedTo } from "../access/context-access.ts";
import { loadRefusals } from "../access/run-access.ts";
import { findReport } from "../case-reports/read-report.ts";
import { cancelRuns } from "../runs/control-runs.ts";

/** Cancels those of a report's runs that the actor could cancel one by one. Their cases count as failed. */
export async function cancelCases(db: Database, actor: Actor, id: string): Promise<void> {
  const { startedBy } = await findReport(db, actor, id);
  const open = await db.prisma.caseResult.findMany({
    where: { reportId: id, outcome: null },
    select: { runId: true, context: true },
  });
  const refusalsOn = await loadRefusals(db, actor, [{ startedBy, context: null }]);
  const closed = await closedTo(db, actor);
  const ids = open.flatMap(({ runId, context }) =>
    runId && !closed.includes(context ?? "") && !refusalsOn({ startedBy, context }).stop ? runId : [],
  );
  await db.prisma.$transaction((client) => cancelRuns(client, actor.teamId, "id", ids));
}
