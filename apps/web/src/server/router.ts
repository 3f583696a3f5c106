import { clientsRouter } from "@/features/account/router";
import { batchesRouter } from "@/features/batches/router";
import { casesRouter } from "@/features/cases/router";
import { connectionsRouter, grantsRouter } from "@/features/connections/router";
import { contextsRouter } from "@/features/contexts/router";
import { dependentsRouter } from "@/features/dependents/router";
import { endpointsRouter } from "@/features/endpoints/router";
import { folderRouter } from "@/features/folder/router";
import { graphsRouter } from "@/features/graphs/router";
import { liveRouter } from "@/features/live/router";
import { inboxRouter, runsRouter } from "@/features/runs/router";
import {
  accountRouter,
  auditRouter,
  groupsRouter,
  keysRouter,
  membersRouter,
  teamRouter,
} from "@/features/team/router";
import { callsRouter, toolsRouter } from "@/features/tools/router";
import { schedulesRouter, webhooksRouter } from "@/features/triggers/router";
import { budgetsRouter, usageRouter } from "@/features/usage/router";
import { router } from "./trpc";

export const appRouter = router({
  graphs: graphsRouter,
  runs: runsRouter,
  inbox: inboxRouter,
  tools: toolsRouter,
  contexts: contextsRouter,
  connections: connectionsRouter,
  grants: grantsRouter,
  clients: clientsRouter,
  calls: callsRouter,
  usage: usageRouter,
  budgets: budgetsRouter,
  batches: batchesRouter,
  cases: casesRouter,
  folder: folderRouter,
  schedules: schedulesRouter,
  webhooks: webhooksRouter,
  endpoints: endpointsRouter,
  account: accountRouter,
  team: teamRouter,
  dependents: dependentsRouter,
  members: membersRouter,
  groups: groupsRouter,
  keys: keysRouter,
  audit: auditRouter,
  live: liveRouter,
});

export type AppRouter = typeof appRouter;

// What procedures give back, by name, for typed clients.
export type { TeamMember } from "@slotwork/server/access";
export type { ApiKeySummary, Invitation } from "@slotwork/server/accounts";
export type { AuditEntry, AuditRow, CallDecision } from "@slotwork/server/audit";
export type { BatchResultRow, BatchSummary } from "@slotwork/server/batches";
export type { CaseOutcome, CaseReport, CaseSide, CaseStanding, CaseTally } from "@slotwork/server/case-reports";
export type { ApiOperations } from "@slotwork/server/connections";
export type { AgentVerdict } from "@slotwork/server/contexts";
export type { Fault } from "@slotwork/server/dependents";
export type { DeliverySummary } from "@slotwork/server/endpoints";
export type { AppliedFolder, FolderChange, FolderDiff, NewSecret, PulledFolder } from "@slotwork/server/folder";
export type { GrantSummary } from "@slotwork/server/grants";
export type { OpenRequest, RunList, RunRow, RunView } from "@slotwork/server/runs";
export type { Arrival } from "@slotwork/server/triggers";
export type { BudgetSummary, Resumed } from "@slotwork/server/usage";
