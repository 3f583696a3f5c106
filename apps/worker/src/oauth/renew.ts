import { setTimeout as sleep } from "node:timers/promises";
import { SlotworkError } from "@slotwork/core/common";
import { needsSignIn } from "@slotwork/core/connection";
import { retryOnOutage } from "@slotwork/db/client";
import type { GrantKey } from "@slotwork/server/grants";
import { leaseGrant, openClientGrant, readGrant, settleGrant, storeSealedClient } from "@slotwork/server/grants";
import type { OAuthSite } from "./oauth-server.ts";
import { findOAuthServer, sealJson, unsealJson } from "./oauth-server.ts";
import type { Granted } from "./token-requests.ts";
import { askAsClient, errorCodeOf, refresh } from "./token-requests.ts";

/** Long enough for a dead worker's lease to end. */
const PATIENCE_MS = 40_000;
const POLL_MS = 100;
/** The second is GitHub's word. */
const ENDED = ["invalid_grant", "bad_refresh_token"];

export const isDue = ({ renewAt }: Granted): boolean => renewAt !== undefined && renewAt <= Date.now();

/** Gives nothing if the grant has ended. */
async function nextToken(site: OAuthSite, { server, refreshToken }: Granted): Promise<Granted | undefined> {
  const { db, teamId, connection } = site;
  const { clientId } = connection.auth;
  if (!needsSignIn(connection.auth)) return askAsClient(site, server);
  try {
    return refreshToken ? await refresh(site, server, refreshToken) : undefined;
  } catch (error) {
    if (ENDED.includes(errorCodeOf(error) ?? "")) return undefined;
    if (errorCodeOf(error) !== "invalid_client" || clientId) throw error;
    // The server has forgotten the client that Slotwork registered, so the next sign-in registers another.
    await storeSealedClient(db, teamId, connection.id, null);
    return undefined;
  }
}

/** A token in place of `spent`, or nothing if the grant has ended. Whoever comes second takes the first one's. */
export async function renew(site: OAuthSite, key: GrantKey, spent: Granted | undefined): Promise<Granted | undefined> {
  const { db } = site;
  if (!spent) {
    const server = await findOAuthServer(site);
    const none: Granted = { server, accessToken: "", renewAt: 0 };
    await openClientGrant(db, key, { scope: server.scope, sealedSecret: sealJson(site, none) });
  }
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
    const { sealedSecret } = (await retryOnOutage(() => readGrant(db, key))) ?? {};
    if (!sealedSecret) return undefined;
    const now = unsealJson<Granted>(site, sealedSecret);
    if (now.accessToken !== spent?.accessToken && !isDue(now)) return now;
    if (await retryOnOutage(() => leaseGrant(db, key, sealedSecret))) {
      const settle = (next: string | null): Promise<void> =>
        retryOnOutage(() => settleGrant(db, key, sealedSecret, next));
      const next = await nextToken(site, now).catch((error: unknown) =>
        settle(sealedSecret).then(() => Promise.reject(error)),
      );
      await settle(next ? sealJson(site, next) : null);
      return next;
    }
    await sleep(POLL_MS);
  }
  throw new SlotworkError("unavailable", "Its OAuth server keeps other workers waiting too.");
}
