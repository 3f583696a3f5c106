import { connectionsRouter } from "@/features/connections/router";
import { contextsRouter } from "@/features/contexts/router";
import { graphsRouter } from "@/features/graphs/router";
import { batchesRouter, endpointsRouter, schedulesRouter, webhooksRouter } from "@/features/jobs/router";
import { liveRouter } from "@/features/live/router";
import { inboxRouter, runsRouter } from "@/features/runs/router";
import { accountRouter, auditRouter, keysRouter, membersRouter } from "@/features/team/router";
import { callsRouter, toolsRouter } from "@/features/tools/router";
import { router } from "./trpc";

export const appRouter = router({
  graphs: graphsRouter,
  runs: runsRouter,
  inbox: inboxRouter,
  tools: toolsRouter,
  contexts: contextsRouter,
  connections: connectionsRouter,
  calls: callsRouter,
  batches: batchesRouter,
  schedules: schedulesRouter,
  webhooks: webhooksRouter,
  endpoints: endpointsRouter,
  account: accountRouter,
  members: membersRouter,
  keys: keysRouter,
  audit: auditRouter,
  live: liveRouter,
});

export type AppRouter = typeof appRouter;

// What procedures give back, by name, for typed clients.
export type { ApiKeySummary, AuditEntry, Invitation, TeamMember } from "@slotwork/db/accounts";
export type { AgentVerdict } from "@slotwork/db/config";
export type { BatchResultRow, BatchSummary, DeliverySummary } from "@slotwork/db/jobs";
export type { OpenRequest, RunView } from "@slotwork/db/runs";
