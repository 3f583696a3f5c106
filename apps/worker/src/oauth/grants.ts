import { extractWWWAuthenticateParams } from "@modelcontextprotocol/client";
import { SlotworkError } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import { needsSignIn } from "@slotwork/core/connection";
import type { Database } from "@slotwork/db/client";
import { retryOnOutage } from "@slotwork/db/client";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import type { GrantKey } from "@slotwork/server/grants";
import { holderOf, noteLackingScope, readGrant, renewGrant, storeSealedClient } from "@slotwork/server/grants";
import { Shares } from "@slotwork/server/sharing";
import { LRUCache } from "lru-cache";
import type { Outbound } from "../outbound/client.ts";
import type { OAuthSite } from "./oauth-server.ts";
import { findOAuthServer, joinScopes, sealJson, unsealJson } from "./oauth-server.ts";
import type { Granted } from "./token-requests.ts";
import { askAsClient, describeOAuthError, errorCodeOf, refresh } from "./token-requests.ts";

/** A call was not made, or was turned away, because somebody has to sign in first. */
export class GrantNeeded extends SlotworkError {
  constructor() {
    super("forbidden", "Nobody has connected it yet.");
  }
}

/** A connection, and the person in whose name it is called. */
export interface Calling {
  teamId: string;
  connection: ConnectionConfig;
  userId: string | undefined;
}

/** `send` gets the token to send, if the connection uses OAuth. It is called again if the upstream refuses that one. */
export type Send = (token: string | undefined) => Promise<Response>;

const idOf = ({ connectionId, holder }: GrantKey): string => `${connectionId} ${holder}`;
const isDue = ({ renewAt }: Granted): boolean => renewAt !== undefined && renewAt <= Date.now();

/** Gives each call the token of its grant. A grant is read for every request, so a revoked one stops at once. */
export class Grants {
  private readonly renewing = new Map<string, Promise<Granted | undefined>>();
  /** A renewal holds a database connection while it waits for an outside server. */
  private readonly renewals = new Shares({ each: 1, all: 2 });
  private readonly lastSent = new LRUCache<string, string[]>({ max: 10_000 });

  constructor(
    private readonly db: Database,
    private readonly outbound: Outbound,
    private readonly origin: string,
  ) {}

  siteOf(teamId: string, connection: ConnectionConfig): OAuthSite {
    const { db, outbound, origin } = this;
    if (!connection.auth) throw new SlotworkError("conflict", "The connection no longer uses OAuth.");
    return { db, outbound, origin, teamId, connection: { ...connection, auth: connection.auth } };
  }

  /** Tells one identity at a connection from another. */
  identityOf(calling: Calling): string {
    return idOf(this.keyOf(calling));
  }

  /** All that must be kept out of what the upstream sends back. */
  secretOf(calling: Calling): ConnectionSecret {
    return {
      ...secretOf(this.db, calling.teamId, calling.connection),
      tokens: this.lastSent.get(this.identityOf(calling)),
    };
  }

  async isLacking(calling: Calling): Promise<boolean> {
    return needsSignIn(calling.connection.auth) && !(await readGrant(this.db, this.keyOf(calling)));
  }

  async send(calling: Calling, send: Send): Promise<Response> {
    if (!calling.connection.auth) return send(undefined);
    const [site, key] = [this.siteOf(calling.teamId, calling.connection), this.keyOf(calling)];
    const stored = await retryOnOutage(() => readGrant(this.db, key));
    let granted = stored ? unsealJson<Granted>(site, stored.sealedSecret) : undefined;
    if (!granted && needsSignIn(site.connection.auth)) throw new GrantNeeded();
    if (!granted || isDue(granted)) granted = await this.renewed(site, key, granted);
    let response = await this.sendWith(key, granted, send);
    if (response.status === 401) {
      await response.body?.cancel();
      granted = await this.renewed(site, key, granted);
      response = await this.sendWith(key, granted, send);
    }
    const { error, scope } = extractWWWAuthenticateParams(response);
    const had = granted.server.scope;
    const lacksScope = response.status === 403 && error === "insufficient_scope" && joinScopes(had, scope) !== had;
    if (!lacksScope || !needsSignIn(site.connection.auth)) return response;
    await response.body?.cancel();
    await noteLackingScope(this.db, key, joinScopes(stored?.lackingScope, scope));
    throw new GrantNeeded();
  }

  private keyOf({ teamId, connection: { id, auth }, userId }: Calling): GrantKey {
    return { teamId, connectionId: id, holder: auth ? holderOf(auth, userId ?? "") : "" };
  }

  private sendWith(key: GrantKey, { accessToken }: Granted, send: Send): Promise<Response> {
    const earlier = this.lastSent.get(idOf(key)) ?? [];
    if (earlier[0] !== accessToken) this.lastSent.set(idOf(key), [accessToken, ...earlier.slice(0, 2)]);
    return send(accessToken);
  }

  /** A token in place of `spent`. Whoever comes second, on this worker or another, takes the first one's. */
  private async renewed(site: OAuthSite, key: GrantKey, spent: Granted | undefined): Promise<Granted> {
    const id = `${idOf(key)} ${spent?.accessToken}`;
    const renewal =
      this.renewing.get(id) ??
      this.renewals.use(key.teamId, 1, () => this.renew(site, key, spent)).finally(() => this.renewing.delete(id));
    this.renewing.set(id, renewal);
    const granted = await renewal.catch((error: unknown) => {
      throw new SlotworkError(
        "unavailable",
        `No token could be had for ${site.connection.name}. ${describeOAuthError(error)}`,
      );
    });
    if (!granted) throw new GrantNeeded();
    return granted;
  }

  private async renew(site: OAuthSite, key: GrantKey, spent: Granted | undefined): Promise<Granted | undefined> {
    const { auth } = site.connection;
    const unattended = needsSignIn(auth) ? undefined : (spent?.server ?? (await findOAuthServer(site)));
    let isForgotten = false;
    const next = async (now: Granted | undefined): Promise<Granted | undefined> => {
      if (now && now.accessToken !== spent?.accessToken && !isDue(now)) return now;
      if (unattended) return askAsClient(site, unattended);
      if (!now?.refreshToken) return undefined;
      return refresh(site, now.server, now.refreshToken).catch((error: unknown) => {
        isForgotten = errorCodeOf(error) === "invalid_client" && !site.connection.auth.clientId;
        return isForgotten || errorCodeOf(error) === "invalid_grant" ? undefined : Promise.reject(error);
      });
    };
    const sealed = await renewGrant(
      this.db,
      key,
      async (grant) => {
        const granted = await next(grant ? unsealJson<Granted>(site, grant.sealedSecret) : undefined);
        return granted ? sealJson(site, granted) : null;
      },
      unattended?.scope,
    );
    if (isForgotten) await storeSealedClient(this.db, key.teamId, key.connectionId, null);
    return sealed ? unsealJson<Granted>(site, sealed) : undefined;
  }
}

export function withBearer(given: RequestInit["headers"], token: string | undefined): Record<string, string> {
  const headers = new Headers(given);
  if (token) headers.set("authorization", `Bearer ${token}`);
  return Object.fromEntries(headers);
}
