import type { JsonObject } from "@slotwork/core/common";
import { isObject } from "@slotwork/core/common";
import type { ConnectionKind, OAuthSettings, Providers } from "@slotwork/core/connection";
import { connectionTools, isProviderKind } from "@slotwork/core/connection";
import type { Signature } from "@slotwork/core/signature";
import { isConnectedSource, servedListing } from "@slotwork/core/signature";
import type { Policy } from "@slotwork/core/team";
import type { Budget, Prices } from "@slotwork/core/usage";
import type { Database, Transaction } from "@slotwork/db/client";
import { gatheredLookup, inOneTransaction, notify, perDatabase } from "@slotwork/db/client";
import { LRUCache } from "lru-cache";
import { found } from "../common/found.ts";
import { Shares } from "../sharing/shares.ts";

export interface ConnectionConfig {
  id: string;
  name: string;
  kind: ConnectionKind;
  url: string | null;
  defaultModel: string | null;
  imageModel: string | null;
  speechModel: string | null;
  maxTools: number | null;
  prices: Prices;
  strict: boolean;
  isDefault: boolean;
  sealedSecret: string | null;
  specUrl: string | null;
  auth: OAuthSettings | null;
}

export interface PolicyRevisions {
  teamLayer: number;
  contexts: Record<string, number>;
}

/** All that decides what a team's models may call, at one revision. */
export interface TeamConfig {
  teamId: string;
  revision: number;
  policy: Policy;
  /** When the team layer and each context were last saved. */
  policyRevisions: PolicyRevisions;
  connections: ConnectionConfig[];
  providers: Providers;
  budgets: Budget[];
  connectionTools: Map<string, Signature>;
  /** Tools as their connections listed them, by tool id. */
  definitions: Map<string, JsonObject>;
  /** The versions of each published graph, by its name, oldest first. */
  published: Map<string, { graphId: string; version: number; snapshot: string }[]>;
}

/** Promises, so that runs that start together read a new revision once. */
const configsOf = perDatabase(
  () => new LRUCache<string, { revision: number; config: Promise<TeamConfig> }>({ max: 500 }),
);

const findRevision = gatheredLookup<{ revision: number }>(
  "team_revision",
  { id: "text" },
  `SELECT revision FROM "Team" WHERE id = asked.id`,
);

export async function readPolicy(client: Transaction, teamId: string): Promise<Policy> {
  return (await readTeam(client, teamId)).policy;
}

export async function readTeam(
  client: Transaction,
  teamId: string,
): Promise<Pick<TeamConfig, "policy" | "policyRevisions"> & { deletedProviders: string[] }> {
  const team = await client.team.findUniqueOrThrow({
    where: { id: teamId },
    include: { contexts: { orderBy: { name: "asc" } }, groups: { orderBy: { name: "asc" } } },
  });
  const policy = {
    teamLayer: JSON.parse(team.layer),
    defaultContext: team.defaultContext ?? undefined,
    requireContext: team.requireContext,
    closedContexts: team.closedContexts,
    groups: Object.fromEntries(team.groups.map(({ name, members }) => [name, members])),
    managed: Object.fromEntries(team.contexts.map(({ name, managed }) => [name, managed])),
    contexts: team.contexts.map(
      ({ id: _id, teamId: _teamId, revision: _revision, managed: _managed, callLimits, ...context }) => ({
        ...context,
        callLimits: JSON.parse(callLimits),
        layer: JSON.parse(context.layer),
      }),
    ),
  };
  const contexts = Object.fromEntries(team.contexts.map(({ name, revision }) => [name, revision]));
  return {
    policy,
    policyRevisions: { teamLayer: team.layerRevision, contexts },
    deletedProviders: team.deletedProviders,
  };
}

export const UNCACHED_COLUMNS = { spec: true, outline: true, sealedClient: true } as const;

/** Those of a connection's definitions or changes that an admin has picked, if they have picked any. */
export function onlyPicked<T extends { name?: unknown }>(listed: T[], operations: string | null): T[] {
  if (operations === null) return listed;
  const picked = new Set(JSON.parse(operations));
  return listed.filter(({ name }) => picked.has(name));
}

async function readConfig(db: Database, teamId: string, revision: number): Promise<TeamConfig> {
  const rows = await db.prisma.connection.findMany({
    where: { teamId },
    orderBy: { createdAt: "asc" },
    omit: { ...UNCACHED_COLUMNS, teamId: true, probe: true, pausedUntil: true, revision: true, createdAt: true },
  });
  const graphs = await db.prisma.graph.findMany({
    where: { teamId, archivedAt: null, latestVersion: { not: null } },
    select: {
      name: true,
      versions: { select: { graphId: true, version: true, snapshot: true }, orderBy: { version: "asc" } },
    },
  });
  const definitions = new Map<string, JsonObject>();
  const tools = rows.flatMap(({ kind, name, tools: json, drift: changes, operations }) => {
    if (!isConnectedSource(kind)) return [];
    const drift = JSON.parse(changes ?? "[]");
    const listed = onlyPicked(servedListing(JSON.parse(json ?? "[]"), drift).filter(isObject), operations);
    for (const definition of listed.toReversed()) definitions.set(`${name}/${definition.name}`, definition);
    return connectionTools(kind, name, listed, drift);
  });
  const { deletedProviders: deleted, ...team } = await readTeam(db.prisma, teamId);
  return {
    teamId,
    revision,
    ...team,
    budgets: (await db.prisma.budget.findMany({
      where: { teamId },
      omit: { teamId: true },
      orderBy: [{ kind: "desc" }, { title: "asc" }],
    })) as Budget[],
    providers: { present: rows.filter(({ kind }) => isProviderKind(kind)).map(({ name }) => name), deleted },
    connections: rows.map(({ tools: _tools, drift: _drift, operations: _operations, kind, auth, ...row }) => ({
      ...row,
      prices: JSON.parse(row.prices),
      auth: JSON.parse(auth ?? "null"),
      kind: kind as ConnectionKind,
    })),
    connectionTools: new Map(tools.map((tool) => [tool.id, tool])),
    definitions,
    published: new Map(graphs.map(({ name, versions }) => [name, versions])),
  };
}

/** The configuration as it is now. One small read tells whether the cached copy still holds. */
export async function loadTeamConfig(db: Database, teamId: string, knownRevision?: number): Promise<TeamConfig> {
  const revision = knownRevision ?? found(await findRevision(db, [teamId]), "team").revision;
  const configs = configsOf(db);
  const cached = configs.get(teamId);
  if (cached?.revision === revision) return cached.config;
  const config = readConfig(db, teamId, revision);
  configs.set(teamId, { revision, config });
  config.catch(() => configs.delete(teamId));
  return config;
}

/** A team's changes wait for each other here, where they hold no database connection. */
const changesOf = perDatabase(() => new Shares({ each: 1, all: Infinity }));

/** Every change to the configuration goes through here. Raising the revision first also makes changes take turns. */
export function changeTeamConfig<T>(
  db: Database,
  teamId: string,
  change: (client: Transaction, revision: number) => Promise<T>,
): Promise<T> {
  return changesOf(db).use(teamId, 1, () =>
    db.prisma.$transaction(async (client) => {
      const { revision } = await client.team.update({
        where: { id: teamId },
        data: { revision: { increment: 1 } },
        select: { revision: true },
      });
      await notify(client, [`config:${teamId}`, `team:${teamId}`]);
      return change(client, revision);
    }),
  );
}

/** Each has a database connection of its own. */
const wholeChanges = new Shares({ each: 1, all: 4 });

/** Makes many changes, all or none. No other change of the team's configuration comes between them. */
export function changeTeamWhole<T>(db: Database, teamId: string, change: (db: Database) => Promise<T>): Promise<T> {
  const locked = async (inner: Database): Promise<T> => {
    await inner.prisma.$executeRaw`SELECT FROM "Team" WHERE id = ${teamId} FOR NO KEY UPDATE`;
    return change(inner);
  };
  return wholeChanges.use(teamId, 1, () => changesOf(db).use(teamId, 1, () => inOneTransaction(db, locked)));
}
