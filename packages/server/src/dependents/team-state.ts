import type { GraphDocument } from "@slotwork/core/graph";
import type { RunOwnership } from "@slotwork/core/run";
import type { Role } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { closedTo } from "../access/context-access.ts";
import type { TeamMember } from "../access/people.ts";
import { membersOf } from "../access/people.ts";
import type { OwnedTrigger } from "../access/run-access.ts";
import { visibleTriggers } from "../access/run-access.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { teamDrafts } from "../tools/team-tools.ts";

export interface KeyState {
  id: string;
  name: string;
  userId: string;
  role: Role;
  context: string | null;
  expiresAt: Date | null;
}

/** All in a team that names something else, and all that can be named. */
export interface TeamState {
  config: TeamConfig;
  /** Of the graphs that are not archived, by id. */
  drafts: Map<string, GraphDocument>;
  members: TeamMember[];
  /** The graphs that have owners. */
  owned: { id: string; title: string; owners: string[] }[];
  keys: KeyState[];
  jobs: OwnedTrigger[];
  endpoints: string[];
  /** The runs that wait, counted by who started them and where. */
  waiting: (RunOwnership & { count: number })[];
}

/** Waiting runs can be very many, so they are read only `withRuns`. */
export async function loadTeamState(db: Database, actor: Actor, withRuns: boolean): Promise<TeamState> {
  const { teamId } = actor;
  const owned = await db.prisma.graph.findMany({
    where: { teamId, archivedAt: null, owners: { isEmpty: false } },
    select: { id: true, title: true, owners: true },
  });
  const keys = await db.prisma.apiKey.findMany({ where: { teamId }, omit: { hash: true } });
  const endpoints = await db.prisma.endpoint.findMany({ where: { teamId }, select: { name: true } });
  const waiting = withRuns
    ? await query<TeamState["waiting"][number]>(
        db,
        "waiting_by_owner",
        `SELECT "startedBy", context, count(*)::int FROM "Run" WHERE "teamId" = $1 AND status = 'waiting' GROUP BY 1, 2`,
        [teamId],
      )
    : [];
  const closed = await closedTo(db, actor);
  return {
    config: await loadTeamConfig(db, teamId),
    drafts: await teamDrafts(db, teamId),
    members: await membersOf(db.prisma, teamId),
    owned,
    keys: keys.map((key) => ({ ...key, role: key.role as Role })),
    jobs: await visibleTriggers(db, actor, {}),
    endpoints: endpoints.map(({ name }) => name),
    waiting: waiting.filter(({ context }) => !closed.includes(context ?? "")),
  };
}
