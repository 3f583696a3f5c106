import { extractWWWAuthenticateParams } from "@modelcontextprotocol/client";
import { refuse, SlotworkError } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import { needsSignIn } from "@slotwork/core/connection";
import type { Database } from "@slotwork/db/client";
import { retryOnOutage } from "@slotwork/db/client";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import type { GrantKey } from "@slotwork/server/grants";
import { holderOf, noteLackingScope, readGrant } from "@slotwork/server/grants";
import { canUnseal } from "@slotwork/server/secrets";
import { LRUCache } from "lru-cache";
import type { Outbound } from "../outbound/client.ts";
import type { OAuthSite } from "./oauth-server.ts";
import { joinScopes, unsealJson } from "./oauth-server.ts";
import { isDue, renew } from "./renew.ts";
import type { Granted } from "./token-requests.ts";
import { describeOAuthError } from "./token-requests.ts";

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

/** Gives each call the token of its grant. A grant is read for every request, so a revoked one stops at once. */
export class Grants {
  private readonly renewing = new Map<string, Promise<Granted | undefined>>();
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
    if (stored && !canUnseal(this.db.secretKey, key.teamId, stored.sealedSecret))
      refuse("Its grant was stored under another SLOTWORK_SECRET or secrets.json. Restore that, or revoke the grant.");
    let granted = stored ? unsealJson<Granted>(site, stored.sealedSecret) : undefined;
    if (!granted && needsSignIn(site.connection.auth)) throw new GrantNeeded();
    if (!granted || isDue(granted)) granted = await this.renewed(site, key, granted);
    let response = await this.sendWith(key, granted, send);
    // An API may answer 401 for one path alone. That must not end a grant which cannot be renewed.
    const isEnded =
      extractWWWAuthenticateParams(response).error === "invalid_token" || calling.connection.kind === "mcp";
    if (response.status === 401 && (granted.refreshToken || isEnded || !needsSignIn(site.connection.auth))) {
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

  /** This worker's calls share one renewal. */
  private async renewed(site: OAuthSite, key: GrantKey, spent: Granted | undefined): Promise<Granted> {
    const id = `${idOf(key)} ${spent?.accessToken}`;
    const renewal = this.renewing.get(id) ?? renew(site, key, spent).finally(() => this.renewing.delete(id));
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
}

export function withBearer(given: RequestInit["headers"], token: string | undefined): Record<string, string> {
  const headers = new Headers(given);
  if (token) headers.set("authorization", `Bearer ${token}`);
  return Object.fromEntries(headers);
}
