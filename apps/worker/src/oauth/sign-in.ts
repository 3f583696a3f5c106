// A person's way to an upstream's OAuth server, and back.

import { randomBytes } from "node:crypto";
import { startAuthorization } from "@modelcontextprotocol/client";
import { SlotworkError } from "@slotwork/core/common";
import { OAUTH_CALLBACK_PATH } from "@slotwork/core/connection";
import { holderOf, readGrant, storeGrant, storeSealedClient, storeSignIn } from "@slotwork/server/grants";
import type { Errands } from "@slotwork/server/replies";
import type { OAuthServer, OAuthSite } from "./oauth-server.ts";
import { findOAuthServer, joinScopes, sealJson, unsealJson } from "./oauth-server.ts";
import { errorCodeOf, redeemCode } from "./token-requests.ts";

interface Away {
  server: OAuthServer;
  codeVerifier: string;
  /** The id of the grant that there was. */
  replaces?: string;
}

export async function beginSignIn(site: OAuthSite, userId: string): Promise<{ url: string }> {
  const { db, teamId, origin, connection } = site;
  const found = await findOAuthServer(site);
  const earlier = await readGrant(db, {
    teamId,
    connectionId: connection.id,
    holder: holderOf(connection.auth, userId),
  });
  const server = { ...found, scope: joinScopes(found.scope, earlier?.scope, earlier?.lackingScope) };
  const state = randomBytes(32).toString("base64url");
  const { authorizationUrl, codeVerifier } = await startAuthorization(server.metadata.issuer, {
    ...server,
    clientInformation: server.client,
    redirectUrl: origin + OAUTH_CALLBACK_PATH,
    state,
  });
  // The person's browser is sent there.
  if (!/^https?:$/.test(authorizationUrl.protocol))
    throw new SlotworkError("invalid", "Its OAuth server's sign-in address is not a web address.");
  const sealedSecret = sealJson(site, { server, codeVerifier, replaces: earlier?.id } satisfies Away);
  await storeSignIn(db, state, { teamId, connectionId: connection.id, userId, sealedSecret });
  return { url: authorizationUrl.href };
}

export async function finishSignIn(
  site: OAuthSite,
  { userId, email, sealedSecret, code, issuer }: Errands["finishSignIn"]["given"],
): Promise<void> {
  const { db, teamId, connection } = site;
  const { server, codeVerifier, replaces } = unsealJson<Away>(site, sealedSecret);
  // With only its addresses entered, the server's name is not known, so there is nothing to compare.
  const iss = connection.auth.tokenUrl && !connection.auth.issuer ? undefined : issuer;
  const granted = await redeemCode(site, server, { authorizationCode: code, codeVerifier, iss }).catch(
    async (error: unknown) => {
      // The server has forgotten the client that Slotwork registered, so the next try registers another.
      if (errorCodeOf(error) === "invalid_client" && !connection.auth.clientId)
        await storeSealedClient(db, teamId, connection.id, null);
      throw error;
    },
  );
  await storeGrant(db, { teamId, userId, email }, connection, {
    replaces,
    scope: server.scope,
    sealedSecret: sealJson(site, granted),
  });
}
