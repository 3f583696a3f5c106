import { invalidInput, SlotworkError } from "@slotwork/core/common";
import type { ConnectionInput, ConnectionKind } from "@slotwork/core/connection";
import { isProviderKind, PROVIDER_KINDS } from "@slotwork/core/connection";
import type { ToolChange } from "@slotwork/core/signature";
import { isConnectedSource, isListedSource } from "@slotwork/core/signature";
import { connectionOfOffer, offersFrom } from "@slotwork/core/team";
import type { Database, Prisma, Transaction } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import { addJob, wakePausedRuns } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { sha256 } from "../common/tokens.ts";
import type { ConnectionConfig } from "../config/team-config.ts";
import { changeTeamConfig, onlyPicked, UNCACHED_COLUMNS } from "../config/team-config.ts";
import { canUnseal, UNREADABLE_SECRET } from "../secrets/seal.ts";
import { checkApiSettings, requireDocument } from "./api-document.ts";
import { columnsOf } from "./columns.ts";
import { readableSecret, sealedAfter } from "./secret.ts";

/** What the worker found when it tried a connection. */
export interface Probe {
  ok: boolean;
  /** It answered, but not all of it could be tried. */
  isDoubtful?: boolean;
  message: string;
  models?: string[];
  checkedAt: string;
}

/** A connection as it may be shown. It tells whether there is a secret, never the secret. */
export interface ConnectionSummary extends Omit<ConnectionConfig, "sealedSecret"> {
  hasSecret: boolean;
  headerNames: string[];
  /** The security schemes that have a secret. */
  credentialNames: string[];
  hasClientSecret: boolean;
  /** It changes when a document's file is saved. Null if none is stored. */
  specStamp: string | null;
  /** How many of its document's operations are picked. Null is all. */
  pickedCount: number | null;
  /** It changes when the secret is saved, and tells nothing about it. */
  secretStamp: string;
  revision: number;
  /** Null while the worker is trying it. */
  probe: Probe | null;
  drift: ToolChange[];
  /** Set while it has asked not to be called. */
  pausedUntil: string | null;
}

export async function requestProbe(client: Transaction, teamId: string, id: string): Promise<void> {
  await client.connection.update({ where: { id, teamId }, data: { probe: null } });
  await addJob(client, "probe_connection", { teamId, id }, 3);
}

/** Scripts that were written before `speechModel` existed count on these. The dialog always sends its own. */
const FIRST_SPEECH_MODELS: Partial<Record<ConnectionKind, string>> = {
  openai: "gpt-4o-mini-tts",
  gemini: "gemini-2.5-flash-preview-tts",
};

export async function createConnection(db: Database, actor: Actor, input: ConnectionInput): Promise<{ id: string }> {
  const { teamId } = actor;
  if (input.kind === "openapi") requireDocument(input);
  await checkApiSettings(teamId, input);
  return changeTeamConfig(db, teamId, async (client) => {
    if (await client.connection.count({ where: { teamId, name: input.name } }))
      throw invalidInput([{ path: ["name"], message: `The team already has a connection named "${input.name}".` }]);
    const isDefault =
      isProviderKind(input.kind) && (await client.connection.count({ where: { teamId, isDefault: true } })) === 0;
    const { id } = await client.connection.create({
      data: {
        teamId,
        name: input.name,
        kind: input.kind,
        isDefault,
        speechModel: FIRST_SPEECH_MODELS[input.kind],
        ...columnsOf(input),
        sealedSecret: sealedAfter(db, teamId, input),
      },
      select: { id: true },
    });
    await audit(client, actor, {
      action: "connection.created",
      subject: input.name,
      detail: `${input.kind} ${input.url ?? ""}`,
    });
    // A provider is not called until someone asks for that. A source that lists its tools must be.
    if (isListedSource(input.kind)) await requestProbe(client, teamId, id);
    else await client.connection.update({ where: { id }, data: { probe: JSON.stringify(UNTRIED) } });
    return { id };
  });
}

export const UNTRIED: Probe = { ok: true, message: "", checkedAt: "" };

/** `change` may give the detail of its audit entry. */
export function changeConnection(
  db: Database,
  actor: Actor,
  id: string,
  action: string,
  change: (client: Transaction, connection: Prisma.ConnectionModel, teamRevision: number) => Promise<unknown>,
): Promise<void> {
  return changeTeamConfig(db, actor.teamId, async (client, teamRevision) => {
    const connection = found(
      await client.connection.findFirst({ where: { teamId: actor.teamId, id: requireUuid(id, "connection") } }),
      "connection",
    );
    const detail = await change(client, connection, teamRevision);
    await wakePausedRuns(client, actor.teamId);
    await audit(client, actor, {
      action: `connection.${action}`,
      subject: connection.name,
      detail: typeof detail === "string" ? detail : undefined,
    });
  });
}

export function refuseOperatorServer({ kind, url }: { kind: string; url: string | null }): void {
  if (isConnectedSource(kind) && !url)
    throw new SlotworkError(
      "forbidden",
      "The operator defines this server, in the file that SLOTWORK_MCP_SERVERS names.",
    );
}

export function testConnection(db: Database, actor: Actor, id: string): Promise<void> {
  return changeConnection(db, actor, id, "tested", (client) => requestProbe(client, actor.teamId, id));
}

export function makeDefaultConnection(db: Database, actor: Actor, id: string, from?: string | null): Promise<void> {
  return changeConnection(db, actor, id, "made_default", async (client, { kind }) => {
    if (!isProviderKind(kind)) throw new SlotworkError("invalid", "Only a model provider can be the default.");
    const current = await client.connection.findFirst({
      where: { teamId: actor.teamId, isDefault: true },
      select: { id: true },
    });
    if (current?.id !== id) requireRevision(from, current?.id ?? null, "the default provider");
    await client.$executeRaw`UPDATE "Connection" SET "isDefault" = (id = ${id}) WHERE "teamId" = ${actor.teamId}`;
  });
}

export function deleteConnection(db: Database, actor: Actor, id: string, seen?: number): Promise<void> {
  return changeConnection(db, actor, id, "deleted", async (client, connection, revision) => {
    const { isDefault, name, kind } = connection;
    refuseOperatorServer(connection);
    requireRevision(seen, connection.revision, `the connection "${name}"`);
    await client.connection.delete({ where: { id } });
    // Nothing reviews a resource or a prompt, so a server that takes this name must not inherit the offer.
    for (const context of await client.context.findMany({
      where: { teamId: actor.teamId },
      select: { id: true, resources: true, prompts: true },
    })) {
      const [resources, prompts] = [context.resources, context.prompts].map((entries) =>
        entries.filter((entry) => connectionOfOffer(entry) !== name),
      );
      if (offersFrom(context, name))
        await client.context.update({ where: { id: context.id }, data: { resources, prompts, revision } });
    }
    if (isProviderKind(kind))
      await client.$executeRaw`UPDATE "Team" SET "deletedProviders" = array_remove("deletedProviders", ${name}) || ${name}::text WHERE id = ${actor.teamId}`;
    const next =
      isDefault &&
      (await client.connection.findFirst({
        where: { teamId: actor.teamId, kind: { in: [...PROVIDER_KINDS] } },
        orderBy: { createdAt: "asc" },
      }));
    if (next) await client.connection.update({ where: { id: next.id }, data: { isDefault: true } });
  });
}

export async function listConnections(db: Database, actor: Actor): Promise<ConnectionSummary[]> {
  const rows = await db.prisma.connection.findMany({
    where: { teamId: actor.teamId },
    orderBy: { createdAt: "asc" },
    omit: { ...UNCACHED_COLUMNS, tools: true, teamId: true, createdAt: true },
  });
  const secretNames = (
    sealedSecret: string | null,
  ): Pick<ConnectionSummary, "headerNames" | "credentialNames" | "hasClientSecret"> => {
    const { headers = {}, credentials = {}, clientSecret } = readableSecret(db, actor.teamId, { sealedSecret });
    return {
      headerNames: Object.keys(headers),
      credentialNames: Object.keys(credentials),
      hasClientSecret: Boolean(clientSecret),
    };
  };
  return rows.map(({ sealedSecret, probe, kind, drift, pausedUntil, auth, operations, prices, ...rest }) => ({
    ...rest,
    ...secretNames(sealedSecret),
    auth: JSON.parse(auth ?? "null"),
    prices: JSON.parse(prices),
    pickedCount: operations === null ? null : JSON.parse(operations).length,
    pausedUntil: pausedUntil && pausedUntil > new Date() ? pausedUntil.toISOString() : null,
    drift: onlyPicked<ToolChange>(JSON.parse(drift ?? "[]"), operations),
    kind: kind as ConnectionKind,
    hasSecret: sealedSecret !== null,
    secretStamp: sha256(sealedSecret ?? "").slice(0, 16),
    probe:
      sealedSecret && !canUnseal(db.secretKey, actor.teamId, sealedSecret)
        ? { ok: false, message: UNREADABLE_SECRET, checkedAt: new Date().toISOString() }
        : JSON.parse(probe ?? "null"),
  }));
}

export async function saveProbe(db: Database, teamId: string, id: string, probe: Probe): Promise<void> {
  await db.prisma.connection.updateMany({ where: { teamId, id }, data: { probe: JSON.stringify(probe) } });
  await notify(db.prisma, [`team:${teamId}`]);
}
