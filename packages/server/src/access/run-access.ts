import { SlotworkError } from "@slotwork/core/common";
import type { Answer, Refusals, RunAction, RunOwnership, RunRequest } from "@slotwork/core/run";
import { actionOnRequest, refusalsOf } from "@slotwork/core/run";
import type { Role } from "@slotwork/core/team";
import type { TriggerKind, TriggerSettings } from "@slotwork/core/trigger";
import type { Database, Prisma, Run } from "@slotwork/db/client";
import { gatheredLookup, query, teamRevisionSql } from "@slotwork/db/client";
import { found, requireUuid } from "../common/found.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import type { Actor } from "./actor.ts";
import { closedTo } from "./context-access.ts";

// Every way to a run, a request, a batch or a trigger leads through here. What the actor may not see is not found, and
// what they may see but not do is forbidden.

declare const authorized: unique symbol;

/** A run that this module has let an actor see. Whatever reads a run's events or values takes one. */
export type AuthorizedRun = Run & {
  readonly [authorized]: true;
  /** The reader is on the model's side of the gate, and must get nothing that a layer hid. */
  hideValues: boolean;
  /** False saves a look for them. */
  hasOpenRequests?: boolean;
};

/** A key that is bound to a context sees only the runs that it started. A list also needs `readableRows`. */
export function visibleRuns(actor: Actor): { teamId: string; apiKeyId?: string } {
  return actor.context ? { teamId: actor.teamId, apiKeyId: actor.apiKeyId } : { teamId: actor.teamId };
}

/** For what is not divided by key, such as batches and the inbox, and for whatever shows hidden values. */
export function wholeTeam(actor: Actor): { teamId: string } {
  if (actor.context)
    throw new SlotworkError(
      "forbidden",
      `This key is bound to the context "${actor.context}", and can only use its tools.`,
    );
  return { teamId: actor.teamId };
}

/** Reads the team's rules and these runs' starters once. The function that it gives then judges any of the runs. */
export async function loadRefusals(
  db: Database,
  actor: Actor,
  runs: readonly RunOwnership[],
  teamRevision?: number,
): Promise<(run: RunOwnership) => Refusals> {
  const { teamId } = actor;
  const { policy } = await loadTeamConfig(db, teamId, teamRevision);
  const others = runs.map(({ startedBy }) => startedBy).filter((email) => email !== actor.email);
  const members =
    others.length === 0
      ? []
      : await db.prisma.member.findMany({
          where: { teamId, user: { email: { in: others } } },
          select: { role: true, user: { select: { email: true } } },
        });
  const people = new Map(members.map(({ role, user: { email } }) => [email, { email, role: role as Role }]));
  people.set(actor.email, actor);
  return (run) => refusalsOf({ actor, run, policy, starter: people.get(run.startedBy) });
}

export async function refusalsFor(db: Database, actor: Actor, run: RunOwnership): Promise<Refusals> {
  return (await loadRefusals(db, actor, [run]))(run);
}

async function requireAllowed(
  db: Database,
  actor: Actor,
  run: RunOwnership,
  action: RunAction | "read",
  what: string,
  teamRevision?: number,
): Promise<void> {
  if (run.context) found((await closedTo(db, actor, teamRevision)).includes(run.context) ? undefined : run, what);
  const refusal = action === "read" ? undefined : (await loadRefusals(db, actor, [run], teamRevision))(run)[action];
  if (refusal) throw new SlotworkError("forbidden", refusal);
}

const TEAM_REVISION_SQL = teamRevisionSql("r");

const findRun = gatheredLookup<Run & { teamRevision: number; hasOpenRequests: boolean }>(
  "find_run",
  { id: "uuid", team: "text", key: "text" },
  `SELECT r.*, ${TEAM_REVISION_SQL},
     EXISTS (SELECT FROM "Request" WHERE "runId" = r.id AND (status = 'open') IS TRUE) AS "hasOpenRequests"
   FROM "Run" r WHERE r.id = asked.id AND (r."teamId" = asked.team) IS TRUE AND (asked.key IS NULL OR r."apiKeyId" = asked.key)`,
);

export async function authorizeRun(
  db: Database,
  actor: Actor,
  id: string,
  action: RunAction | "read",
): Promise<AuthorizedRun> {
  const { teamId, apiKeyId } = visibleRuns(actor);
  const { teamRevision, ...run } = found(await findRun(db, [requireUuid(id, "run"), teamId, apiKeyId]), "run");
  await requireAllowed(db, actor, run, action, "run", teamRevision);
  return { ...run, hideValues: Boolean(actor.context) } as AuthorizedRun;
}

/** For reading a run's inputs and events as they are, with the values that layers hid. */
export async function authorizeTrace(db: Database, actor: Actor, id: string): Promise<AuthorizedRun> {
  wholeTeam(actor);
  return authorizeRun(db, actor, id, "read");
}

/** For a worker's own jobs, which act for no member. */
export async function runForWorker(db: Database, teamId: string, id: string): Promise<AuthorizedRun | undefined> {
  const run = await db.prisma.run.findFirst({ where: { teamId, id } });
  return run ? ({ ...run, hideValues: false } as AuthorizedRun) : undefined;
}

/** An MCP client follows only the runs that its key started in that context, and sees them as a model may. */
export async function authorizeMcpRun(db: Database, actor: Actor, id: string, context: string): Promise<AuthorizedRun> {
  const run = await authorizeRun(db, actor, id, "read");
  const isItsOwn = run.apiKeyId === actor.apiKeyId && run.context === context;
  return { ...found(isItsOwn ? run : undefined, "run"), hideValues: true };
}

export interface AuthorizedRequest extends RunOwnership {
  runId: string;
  request: RunRequest;
  status: string;
  answeredBy: string | null;
}

/** For answering a request, or assigning it. Assigning takes the same right, since a deadline that passes fails the run. */
export async function authorizeRequest(
  db: Database,
  actor: Actor,
  id: string,
  decision?: Answer["decision"],
): Promise<AuthorizedRequest> {
  const { teamId, apiKeyId } = visibleRuns(actor);
  const [row] = await query<Omit<AuthorizedRequest, "request"> & { body: string; teamRevision: number }>(
    db,
    "read_request",
    `SELECT q."runId", q.body, q.status, q."answeredBy", r."startedBy", r."apiKeyId", r.context, ${TEAM_REVISION_SQL}
     FROM "Request" q JOIN "Run" r ON r.id = q."runId"
     WHERE q.id = $1 AND (q."teamId" = $2) IS TRUE AND ($3::text IS NULL OR r."apiKeyId" = $3)`,
    [requireUuid(id, "request"), teamId, apiKeyId],
  );
  const { body, teamRevision, ...stored } = found(row, "request");
  const request: RunRequest = JSON.parse(body);
  await requireAllowed(db, actor, stored, actionOnRequest(request, decision), "request", teamRevision);
  return { ...stored, request };
}

export async function authorizeBatch(
  db: Database,
  actor: Actor,
  id: string,
  action: "read" | "stop" | "resume",
): Promise<Prisma.BatchModel> {
  const where = { ...wholeTeam(actor), id: requireUuid(id, "batch") };
  const batch = found(await db.prisma.batch.findFirst({ where }), "batch");
  await requireAllowed(db, actor, batch, action, "batch");
  return batch;
}

/** A schedule or a webhook, with the ownership that its next run would have. */
export type OwnedTrigger = Omit<Prisma.TriggerModel, "settings"> & RunOwnership & { settings: TriggerSettings };

export async function visibleTriggers(
  db: Database,
  actor: Actor,
  filter: { kind?: TriggerKind; id?: string },
): Promise<OwnedTrigger[]> {
  const { teamId } = wholeTeam(actor);
  const { defaultContext } = (await loadTeamConfig(db, teamId)).policy;
  const rows = await db.prisma.trigger.findMany({
    where: { ...filter, teamId },
    include: { owner: { select: { user: { select: { email: true } } } } },
    orderBy: { createdAt: "asc" },
  });
  const closed = await closedTo(db, actor);
  const triggers = rows.map(({ owner, ...row }) => {
    const settings: TriggerSettings = JSON.parse(row.settings);
    return { ...row, settings, startedBy: owner.user.email, context: settings.context || (defaultContext ?? null) };
  });
  return triggers.filter(({ context }) => !closed.includes(context ?? ""));
}

export async function authorizeTrigger(
  db: Database,
  actor: Actor,
  kind: TriggerKind,
  id: string,
  action: "stop" | "resume",
): Promise<OwnedTrigger> {
  const trigger = found((await visibleTriggers(db, actor, { kind, id: requireUuid(id, kind) }))[0], kind);
  await requireAllowed(db, actor, trigger, action, kind);
  return trigger;
}
