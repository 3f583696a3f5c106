import type { OAuthTokens } from "@modelcontextprotocol/client";
import {
  assertSecureTokenEndpoint,
  ClientCredentialsProvider,
  exchangeAuthorization,
  fetchToken,
  OAuthError,
  refreshAuthorization,
  selectClientAuthMethod,
} from "@modelcontextprotocol/client";
import { isSlotworkError, truncate } from "@slotwork/core/common";
import { OAUTH_CALLBACK_PATH } from "@slotwork/core/connection";
import { secretOf } from "@slotwork/server/connections";
import { describeError } from "../outbound/describe-error.ts";
import type { OAuthServer, OAuthSite } from "./oauth-server.ts";
import { briefly } from "./oauth-server.ts";

/** What a grant's secret holds. */
export interface Granted {
  server: OAuthServer;
  accessToken: string;
  refreshToken?: string;
  /** When it is renewed, a little before it expires, in milliseconds since 1970. */
  renewAt?: number;
}

const MARGIN = { share: 0.1, mostMs: 60_000 };

function grantedBy(server: OAuthServer, { access_token, refresh_token, expires_in }: OAuthTokens): Granted {
  const lifeMs = (expires_in ?? 0) * 1000;
  const renewAt = lifeMs > 0 ? Date.now() + lifeMs - Math.min(lifeMs * MARGIN.share, MARGIN.mostMs) : undefined;
  return { server, accessToken: access_token, refreshToken: refresh_token, renewAt };
}

const usesBasic = (client: OAuthServer["client"], metadata: OAuthServer["metadata"]): boolean =>
  selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? []) === "client_secret_basic";

/** A server decodes both parts of a Basic header (RFC 6749, 2.3.1), and the SDK sends them as they are. */
function asSent(client: OAuthServer["client"], metadata: OAuthServer["metadata"]): OAuthServer["client"] {
  const { client_id, client_secret } = client;
  return client_secret && usesBasic(client, metadata)
    ? { ...client, client_id: encodeURIComponent(client_id), client_secret: encodeURIComponent(client_secret) }
    : client;
}

function optionsOf(
  { db, teamId, connection, outbound }: OAuthSite,
  { metadata, client, resource }: OAuthServer,
): Pick<OAuthServer, "metadata" | "resource"> & { clientInformation: OAuthServer["client"]; fetchFn: typeof fetch } {
  const entered = connection.auth.clientId ? secretOf(db, teamId, connection).clientSecret : undefined;
  const clientInformation = asSent(entered ? { ...client, client_secret: entered } : client, metadata);
  return { metadata, resource, clientInformation, fetchFn: briefly(outbound) };
}

export async function redeemCode(
  site: OAuthSite,
  server: OAuthServer,
  returned: { authorizationCode: string; codeVerifier: string; iss?: string },
): Promise<Granted> {
  const options = { ...optionsOf(site, server), ...returned, redirectUri: site.origin + OAUTH_CALLBACK_PATH };
  return grantedBy(server, await exchangeAuthorization(server.metadata.issuer, options));
}

export async function refresh(site: OAuthSite, server: OAuthServer, refreshToken: string): Promise<Granted> {
  return grantedBy(
    server,
    await refreshAuthorization(server.metadata.issuer, { ...optionsOf(site, server), refreshToken }),
  );
}

export async function askAsClient(site: OAuthSite, server: OAuthServer): Promise<Granted> {
  const { clientInformation, ...options } = optionsOf(site, server);
  const provider = new ClientCredentialsProvider({
    clientId: clientInformation.client_id,
    clientSecret: clientInformation.client_secret ?? "",
  });
  return grantedBy(
    server,
    await fetchToken(provider, server.metadata.issuer, { ...options, scope: server.scope || undefined }),
  );
}

/** Gives a grant's tokens up, if its server has an address for that. */
export async function revoke(site: OAuthSite, { server, accessToken, refreshToken }: Granted): Promise<void> {
  const { metadata, clientInformation, fetchFn } = optionsOf(site, server);
  if (!("revocation_endpoint" in metadata) || !metadata.revocation_endpoint) return;
  const { client_id, client_secret } = clientInformation;
  const isBasic = client_secret && usesBasic(clientInformation, metadata);
  await fetchFn(assertSecureTokenEndpoint(String(metadata.revocation_endpoint)), {
    method: "POST",
    redirect: "error",
    headers: isBasic ? { authorization: `Basic ${btoa(`${client_id}:${client_secret}`)}` } : {},
    body: new URLSearchParams({
      token: refreshToken ?? accessToken,
      ...(!isBasic && { client_id, ...(client_secret && { client_secret }) }),
    }),
  });
}

export const errorCodeOf = (error: unknown): string | undefined =>
  error instanceof OAuthError ? error.code : undefined;

/** An OAuth server's own words are left out, since they can quote what it was sent. */
export function describeOAuthError(error: unknown): string {
  if (isSlotworkError(error)) return error.message;
  const code = errorCodeOf(error);
  if (code === "invalid_client") return "Its OAuth server does not know the client. Check the client's id and secret.";
  if (code) return `Its OAuth server answered "${truncate(code, 60)}".`;
  return /ZodError|SyntaxError/.test((error as Error).name)
    ? "Its OAuth server's answer cannot be read."
    : describeError(error);
}
