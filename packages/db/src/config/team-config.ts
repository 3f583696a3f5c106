import type { ConnectionKind } from "@slotwork/core/connection";
import type { Signature } from "@slotwork/core/signature";
import { httpRequestSignature, signaturesOfToolList } from "@slotwork/core/signature";
import type { Policy } from "@slotwork/core/visibility";
import { LRUCache } from "lru-cache";
import type { Database, Transaction } from "../client/database.ts";
import { found, query } from "../client/database.ts";

export interface ConnectionConfig {
  id: string;
  name: string;
  kind: ConnectionKind;
  url: string | null;
  defaultModel: string | null;
  strict: boolean;
  isDefault: boolean;
  sealedSecret: string | null;
}

/** All that decides what a team's models may call, at one revision. */
export interface TeamConfig {
  teamId: string;
  revision: number;
  policy: Policy;
  connections: ConnectionConfig[];
  connectionTools: Map<string, Signature>;
  /** The versions of each published graph, by its name, oldest first. */
  published: Map<string, { version: number; snapshot: string }[]>;
}

const configs = new LRUCache<string, TeamConfig>({ max: 500 });

export async function readPolicy(client: Transaction, teamId: string): Promise<Policy> {
  const team = await client.team.findUniqueOrThrow({
    where: { id: teamId },
    include: { contexts: { orderBy: { name: "asc" } } },
  });
  return {
    teamLayer: JSON.parse(team.layer),
    contexts: team.contexts.map((context) => ({
      name: context.name,
      extends: context.extends,
      tools: context.tools,
      layer: JSON.parse(context.layer),
    })),
  };
}

async function readConfig(db: Database, teamId: string, revision: number): Promise<TeamConfig> {
  const rows = await db.prisma.connection.findMany({ where: { teamId }, orderBy: { createdAt: "asc" } });
  const graphs = await db.prisma.graph.findMany({
    where: { teamId, archivedAt: null, latestVersion: { not: null } },
    select: { name: true, versions: { select: { version: true, snapshot: true }, orderBy: { version: "asc" } } },
  });
  const tools = rows.flatMap(({ kind, name, tools: listed }) =>
    kind === "http" ? [httpRequestSignature(name)] : listed ? signaturesOfToolList(JSON.parse(listed), name).tools : [],
  );
  return {
    teamId,
    revision,
    policy: await readPolicy(db.prisma, teamId),
    connections: rows.map(({ id, name, kind, url, defaultModel, strict, isDefault, sealedSecret }) => ({
      id,
      name,
      kind: kind as ConnectionKind,
      url,
      defaultModel,
      strict,
      isDefault,
      sealedSecret,
    })),
    connectionTools: new Map(tools.map((tool) => [tool.id, tool])),
    published: new Map(graphs.map(({ name, versions }) => [name, versions])),
  };
}

/** The configuration as it is now. One small read tells whether the cached copy still holds. */
export async function loadTeamConfig(db: Database, teamId: string, knownRevision?: number): Promise<TeamConfig> {
  const revision =
    knownRevision ??
    found(
      (
        await query<{ revision: number }>(db, "team_revision", `SELECT revision FROM "Team" WHERE id = $1`, [teamId])
      )[0],
      "team",
    ).revision;
  const cached = configs.get(teamId);
  if (cached?.revision === revision) return cached;
  const config = await readConfig(db, teamId, revision);
  configs.set(teamId, config);
  return config;
}

/** Every change to the configuration goes through here. Raising the revision first also makes changes take turns. */
export function changeTeamConfig<T>(
  db: Database,
  teamId: string,
  change: (client: Transaction) => Promise<T>,
): Promise<T> {
  return db.prisma.$transaction(async (client) => {
    await client.team.update({ where: { id: teamId }, data: { revision: { increment: 1 } }, select: { id: true } });
    return change(client);
  });
}
