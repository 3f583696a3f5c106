// Finds an upstream's OAuth server, and the client that Slotwork is there.

import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from "@modelcontextprotocol/client";
import {
  checkResourceAllowed,
  discoverAuthorizationServerMetadata,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  registerClient,
  resolveClientMetadata,
} from "@modelcontextprotocol/client";
import { MEGABYTE, refuse, SlotworkError } from "@slotwork/core/common";
import type { OAuthSettings } from "@slotwork/core/connection";
import { CLIENT_DOCUMENT_PATH, clientMetadataOf, OAUTH_CALLBACK_PATH } from "@slotwork/core/connection";
import type { Database } from "@slotwork/db/client";
import type { ConnectionConfig } from "@slotwork/server/config";
import { readSealedClient, storeSealedClient } from "@slotwork/server/grants";
import { readUpTo } from "@slotwork/server/http";
import { canUnseal, seal, unseal } from "@slotwork/server/secrets";
import type { Outbound } from "../outbound/client.ts";

const REQUEST_MS = 15_000;

export type OAuthConnection = ConnectionConfig & { auth: OAuthSettings };

/** What all of OAuth's work on one connection needs. */
export interface OAuthSite {
  db: Database;
  outbound: Outbound;
  /** Slotwork's own address. */
  origin: string;
  teamId: string;
  connection: OAuthConnection;
}

/** It is kept with each grant, so that a token is refreshed only where it was issued. */
export interface OAuthServer {
  metadata: AuthorizationServerMetadata;
  /** Without the secret of a client that an admin entered, which may change. */
  client: OAuthClientInformationMixed;
  resource?: string;
  scope: string;
}

export const sealJson = ({ db, teamId }: OAuthSite, value: unknown): string =>
  seal(db.secretKey, teamId, JSON.stringify(value));
export const unsealJson = <T>({ db, teamId }: OAuthSite, sealed: string): T =>
  JSON.parse(unseal(db.secretKey, teamId, sealed));

/** For the small documents of OAuth: through the outbound guard, and bounded in time and size. */
export function briefly(outbound: Outbound, mostBytes = MEGABYTE): Outbound {
  return async (url, init) => {
    const response = await outbound(url, { ...init, signal: AbortSignal.timeout(REQUEST_MS) });
    const { data, isWhole } = await readUpTo(response, mostBytes);
    if (!isWhole) throw new SlotworkError("too_large", `Its answer is over ${mostBytes.toLocaleString("en")} bytes.`);
    return new Response(data.length > 0 ? data : null, response);
  };
}

/** What the upstream says to a request with no token. An MCP server may answer only a POST. */
async function challengeOf({
  outbound,
  connection,
}: OAuthSite): Promise<ReturnType<typeof extractWWWAuthenticateParams>> {
  const ping = {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }),
  };
  const init = { ...(connection.kind === "mcp" && ping), redirect: "manual" as const };
  const response = await outbound(connection.url ?? "", { ...init, signal: AbortSignal.timeout(REQUEST_MS) });
  await response.body?.cancel();
  return extractWWWAuthenticateParams(response);
}

async function discover(site: OAuthSite): Promise<Omit<OAuthServer, "client">> {
  const { url, auth, kind } = site.connection;
  const fetchFn = briefly(site.outbound);
  const named = { resource: kind === "mcp" ? (url ?? "") : undefined, scope: auth.scope ?? "" };
  if (auth.tokenUrl) {
    const endpoints = { token_endpoint: auth.tokenUrl, authorization_endpoint: auth.authorizationUrl ?? auth.tokenUrl };
    const issuer = auth.issuer ?? new URL(endpoints.authorization_endpoint).origin;
    return { ...named, metadata: { ...endpoints, issuer, response_types_supported: ["code"] } };
  }
  const missing = "Its OAuth server publishes no metadata. Enter that server's addresses in the connection's settings.";
  if (auth.issuer)
    return {
      ...named,
      metadata: (await discoverAuthorizationServerMetadata(auth.issuer, { fetchFn })) ?? refuse(missing),
    };
  const { resourceMetadataUrl, scope: asked } = await challengeOf(site);
  const found = await discoverOAuthServerInfo(url ?? "", { resourceMetadataUrl, fetchFn });
  const { resource, scopes_supported: offered } = found.resourceMetadata ?? {};
  if (resource && !checkResourceAllowed({ requestedResource: url ?? "", configuredResource: resource }))
    refuse("Its OAuth metadata is about another address, so its tokens would be for that one.");
  return {
    metadata: found.authorizationServerMetadata ?? refuse(missing),
    resource: resource ?? named.resource,
    scope: auth.scope || asked || offered?.join(" ") || "",
  };
}

async function register(
  { outbound, origin }: OAuthSite,
  found: Omit<OAuthServer, "client">,
): Promise<OAuthClientInformationMixed> {
  const { metadata, scope } = found;
  if (metadata.client_id_metadata_document_supported && origin.startsWith("https:"))
    return { client_id: origin + CLIENT_DOCUMENT_PATH };
  if (!metadata.registration_endpoint)
    refuse(
      "Its OAuth server does not let a client register itself. Register one there, and enter its id in the connection's settings.",
    );
  return registerClient(metadata.issuer, {
    metadata,
    clientMetadata: resolveClientMetadata({
      clientMetadata: clientMetadataOf(origin),
      redirectUrl: origin + OAUTH_CALLBACK_PATH,
    }),
    scope: scope || undefined,
    fetchFn: briefly(outbound),
  });
}

/** Looks the server up afresh. A client is registered once for each issuer, and one that an admin entered stays with its first. */
export async function findOAuthServer(site: OAuthSite): Promise<OAuthServer> {
  const { db, teamId, origin, connection } = site;
  const { auth } = connection;
  const discovered = await discover(site);
  const { issuer, scopes_supported: supported } = discovered.metadata;
  const lasts = auth.grantType !== "client_credentials" && discovered.scope && supported?.includes("offline_access");
  const found = { ...discovered, scope: joinScopes(discovered.scope, lasts ? "offline_access" : "") };
  const sealed = await readSealedClient(db, teamId, connection.id);
  // One that was stored under another key is registered anew.
  const known =
    sealed &&
    canUnseal(db.secretKey, teamId, sealed) &&
    unsealJson<{ issuer: string; origin: string; client: OAuthServer["client"] }>(site, sealed);
  if (known && known.issuer === issuer && known.origin === origin) return { ...found, client: known.client };
  if (known && known.issuer !== issuer && auth.clientId)
    refuse(
      `It now names another OAuth server, ${issuer}. If that is right, enter it as the issuer in the connection's settings.`,
    );
  const client = auth.clientId ? { client_id: auth.clientId } : await register(site, found);
  await storeSealedClient(db, teamId, connection.id, sealJson(site, { issuer, origin, client }));
  return { ...found, client };
}

export function joinScopes(...scopes: (string | null | undefined)[]): string {
  return [...new Set(scopes.flatMap((scope) => scope?.split(/\s+/) ?? []))].filter(Boolean).join(" ");
}
