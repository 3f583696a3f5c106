// A client that has signed in is an API key that nobody holds. Its tokens stand for that key, at one endpoint alone.

import { createHash } from "node:crypto";
import type { Database, Prisma } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { actorOfLiveKey } from "../access/authenticate.ts";
import { audit } from "../audit/audit.ts";
import { daysFromNow } from "../common/time.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import { OAuthRefusal } from "./refusal.ts";

export const ACCESS_PREFIX = "swa";
const ACCESS_SECONDS = 3600;
/** A client that is not used for this long signs in again. */
const IDLE_DAYS = 90;
/** A client with several windows refreshes in each at once. A later use of a spent token means that it was copied. */
const REUSE_MS = 60_000;

type StoredToken = Prisma.ClientTokenModel & { key: Prisma.ApiKeyModel };

export const endpointOf = (origin: string, context: string): string => `${origin}/mcp/${encodeURIComponent(context)}`;

function findToken(db: Database, token: string | null): Promise<StoredToken | null> {
  const where = { hash: sha256(token ?? ""), expiresAt: { gt: new Date() } };
  return db.prisma.clientToken.findFirst({ where, include: { key: true } });
}

export async function actorOfAccessToken(db: Database, token: string): Promise<Actor | undefined> {
  const stored = await findToken(db, token);
  return stored?.kind === "access" ? actorOfLiveKey(db, "id", stored.apiKeyId) : undefined;
}

function signOut(db: Database, { id, teamId, name }: Prisma.ApiKeyModel, detail: string): Promise<void> {
  return db.prisma.$transaction(async (client) => {
    if ((await client.apiKey.deleteMany({ where: { id } })).count === 0) return;
    await audit(client, { teamId, email: "its client" }, { action: "key.revoked", subject: name, detail });
    await notify(client, [`config:${teamId}`, `team:${teamId}`]);
  });
}

function invalidGrant(message: string): never {
  throw new OAuthRefusal("invalid_grant", message);
}

function requireSameRequest({ challenge, redirectUri }: StoredToken, form: URLSearchParams): void {
  if (
    createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url") !== challenge
  )
    invalidGrant("The code_verifier does not fit the challenge.");
  if ((form.get("redirect_uri") ?? redirectUri) !== redirectUri)
    invalidGrant("The code was sent to another redirect_uri.");
}

async function spend(db: Database, { hash, kind, key }: StoredToken): Promise<void> {
  const now = new Date();
  const isFresh =
    kind === "refresh" ? [{ usedAt: null }, { usedAt: { gt: new Date(+now - REUSE_MS) } }] : [{ usedAt: null }];
  const first = await db.prisma.clientToken.updateMany({ where: { hash, usedAt: null }, data: { usedAt: now } });
  if (first.count > 0 || (await db.prisma.clientToken.count({ where: { hash, OR: isFresh } })) > 0) return;
  await signOut(db, key, `a spent ${kind === "code" ? "code" : "refresh token"} was used again`);
  invalidGrant("It was used before, so the client is signed out.");
}

/** OAuth's token endpoint. */
export async function issueTokens(db: Database, origin: string, form: URLSearchParams): Promise<object> {
  const grantType = form.get("grant_type");
  if (grantType !== "authorization_code" && grantType !== "refresh_token")
    throw new OAuthRefusal("unsupported_grant_type", "Use authorization_code or refresh_token.");
  const [kind, field] = grantType === "refresh_token" ? ["refresh", "refresh_token"] : ["code", "code"];
  const stored = await findToken(db, form.get(field));
  if (stored?.kind !== kind || stored.key.clientId !== form.get("client_id"))
    invalidGrant("It is unknown, expired, revoked or another client's.");
  if (kind === "code") requireSameRequest(stored, form);
  const endpoint = endpointOf(origin, stored.key.context ?? "");
  if ((form.get("resource")?.replace(/\/$/, "") ?? endpoint) !== endpoint)
    throw new OAuthRefusal("invalid_target", "It was granted for another endpoint.");
  await spend(db, stored);

  const [access, refresh, expiresAt] = [newToken(ACCESS_PREFIX), newToken("swr"), daysFromNow(IDLE_DAYS)];
  await db.prisma.$transaction(async (client) => {
    const { apiKeyId } = stored;
    if ((await client.apiKey.updateMany({ where: { id: apiKeyId }, data: { expiresAt } })).count === 0)
      invalidGrant("It was revoked.");
    await client.clientToken.createMany({
      data: [
        { apiKeyId, kind: "access", hash: sha256(access), expiresAt: new Date(Date.now() + ACCESS_SECONDS * 1000) },
        { apiKeyId, kind: "refresh", hash: sha256(refresh), expiresAt },
      ],
    });
  });
  return { access_token: access, token_type: "Bearer", expires_in: ACCESS_SECONDS, refresh_token: refresh };
}

export async function revokeToken(db: Database, form: URLSearchParams): Promise<void> {
  const stored = await findToken(db, form.get("token"));
  if (stored) await signOut(db, stored.key, "it signed out");
}

export async function deleteLapsedClients(db: Database): Promise<void> {
  const expiresAt = { lt: new Date() };
  await db.prisma.apiKey.deleteMany({ where: { clientId: { not: null }, expiresAt } });
  await db.prisma.clientToken.deleteMany({ where: { expiresAt } });
}
