// What a worker reads and writes of grants. Only it knows what their secrets hold.

import { randomUUID } from "node:crypto";
import { SlotworkError } from "@slotwork/core/common";
import type { OAuthSettings } from "@slotwork/core/connection";
import { isListedSource } from "@slotwork/core/signature";
import type { Database, Prisma } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import { audit } from "../audit/audit.ts";
import { sha256 } from "../common/tokens.ts";
import type { ConnectionConfig } from "../config/team-config.ts";
import { requestProbe } from "../connections/connections.ts";

export const TEAM = "team";
const SIGN_IN_MS = 30 * 60_000;
/** Above the time limit of one request to an OAuth server. */
const LEASE_SECONDS = 20;

export type StoredGrant = Pick<Prisma.GrantModel, "id" | "scope" | "lackingScope" | "sealedSecret">;

export interface GrantKey {
  teamId: string;
  connectionId: string;
  holder: string;
}

export function holderOf({ per }: OAuthSettings, userId: string): string {
  return per === "person" ? userId : TEAM;
}

export function readGrant(db: Database, where: GrantKey): Promise<StoredGrant | null> {
  return db.prisma.grant.findFirst({ where });
}

/** Whose grant lists the tools of a connection that each person signs in to: the admin who connected first. */
export async function listingUserId(db: Database, teamId: string, connectionId: string): Promise<string | undefined> {
  const where = { teamId, connectionId, member: { role: { in: ["admin", "owner"] } } };
  return (await db.prisma.grant.findFirst({ where, orderBy: { createdAt: "asc" } }))?.holder;
}

/** Lets one worker at a time renew a grant that still has this secret, as a refresh token may work only once. */
export async function leaseGrant(
  db: Database,
  { teamId, connectionId, holder }: GrantKey,
  sealedSecret: string,
): Promise<boolean> {
  const leased = await db.prisma.$executeRaw`
    UPDATE "Grant" SET "leasedUntil" = now() + ${LEASE_SECONDS}::int * interval '1 second'
    WHERE "teamId" = ${teamId} AND "connectionId" = ${connectionId} AND holder = ${holder} AND "sealedSecret" = ${sealedSecret}
      AND ("leasedUntil" > now()) IS NOT TRUE`;
  return leased > 0;
}

/** Ends a lease with the grant's next secret, or with null if the upstream has ended it. A grant that was given anew meanwhile stays. */
export async function settleGrant(
  db: Database,
  key: GrantKey,
  leased: string,
  sealedSecret: string | null,
): Promise<void> {
  const where = { ...key, sealedSecret: leased };
  if (sealedSecret !== null)
    return void (await db.prisma.grant.updateMany({ where, data: { sealedSecret, leasedUntil: null } }));
  await db.prisma.grant.deleteMany({ where });
  await notify(db.prisma, [`team:${key.teamId}`]);
}

/** The place where workers share the token that client credentials give. It starts with none. */
export async function openClientGrant(
  db: Database,
  key: GrantKey,
  granted: Pick<StoredGrant, "scope" | "sealedSecret">,
): Promise<void> {
  await db.prisma.grant.createMany({ data: { ...key, ...granted, connectedBy: "its client" }, skipDuplicates: true });
}

export async function noteLackingScope(db: Database, where: GrantKey, lackingScope: string): Promise<void> {
  await db.prisma.grant.updateMany({ where, data: { lackingScope } });
}

/**
 * Keeps the grant that a person has just given, unless the connection's terms changed or another was given while they were away.
 * `replaces` is the one that there was when they set out.
 */
export function storeGrant(
  db: Database,
  { teamId, userId, email }: { teamId: string; userId: string; email: string },
  { id, name, kind, url, auth }: ConnectionConfig & { auth: OAuthSettings },
  { replaces, ...granted }: Pick<StoredGrant, "scope" | "sealedSecret"> & { replaces: string | undefined },
): Promise<void> {
  return db.prisma.$transaction(async (client) => {
    const [now] = await client.$queryRaw<{ url: string; auth: string | null }[]>`
      SELECT url, auth FROM "Connection" WHERE "teamId" = ${teamId} AND id = ${id} FOR NO KEY UPDATE`;
    if (now?.url !== url || !equal(JSON.parse(now.auth ?? "null"), auth))
      throw new SlotworkError("conflict", "The connection was changed meanwhile. Connect again.");
    const key = { connectionId: id, holder: holderOf(auth, userId) };
    const held = await client.grant.findFirst({ where: { teamId, ...key }, select: { id: true, connectedBy: true } });
    if (held && held.id !== replaces)
      throw new SlotworkError("conflict", `${held.connectedBy} connected it meanwhile, and that stays.`);
    // With a new id, a revocation that was meant for the old grant misses it.
    const data = { ...granted, id: randomUUID(), connectedBy: email, lackingScope: null, leasedUntil: null };
    await client.grant.upsert({
      where: { connectionId_holder: key },
      create: { ...key, ...data, teamId, userId: auth.per === "person" ? userId : null },
      update: data,
    });
    await audit(client, { teamId, email }, { action: "grant.given", subject: name, detail: `for the ${auth.per}` });
    if (isListedSource(kind)) await requestProbe(client, teamId, id);
    await notify(client, [`team:${teamId}`]);
  });
}

export async function storeSignIn(
  db: Database,
  state: string,
  data: Pick<Prisma.SignInModel, "teamId" | "connectionId" | "userId" | "sealedSecret">,
): Promise<void> {
  const now = new Date();
  await db.prisma.signIn.deleteMany({ where: { connectionId: data.connectionId, expiresAt: { lt: now } } });
  await db.prisma.signIn.create({ data: { ...data, hash: sha256(state), expiresAt: new Date(+now + SIGN_IN_MS) } });
}

export async function readSealedClient(db: Database, teamId: string, id: string): Promise<string | null> {
  const row = await db.prisma.connection.findFirst({ where: { teamId, id }, select: { sealedClient: true } });
  return row?.sealedClient ?? null;
}

export async function storeSealedClient(
  db: Database,
  teamId: string,
  id: string,
  sealedClient: string | null,
): Promise<void> {
  await db.prisma.connection.updateMany({ where: { teamId, id }, data: { sealedClient } });
}
