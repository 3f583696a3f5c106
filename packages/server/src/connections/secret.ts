import { filterKeys, invalidInput } from "@slotwork/core/common";
import type { ConnectionInput, ConnectionSecret, HeaderChanges, OAuthSettings } from "@slotwork/core/connection";
import type { Database } from "@slotwork/db/client";
import type { ConnectionConfig } from "../config/team-config.ts";
import { canUnseal, seal, unseal } from "../secrets/seal.ts";

type Sealed = Pick<ConnectionConfig, "sealedSecret">;
type Stored = Sealed & { url: string | null; auth: OAuthSettings | null };

export function secretOf(db: Database, teamId: string, { sealedSecret }: Sealed): ConnectionSecret {
  return sealedSecret ? JSON.parse(unseal(db.secretKey, teamId, sealedSecret)) : {};
}

export function readableSecret(db: Database, teamId: string, { sealedSecret }: Sealed): ConnectionSecret {
  return sealedSecret && canUnseal(db.secretKey, teamId, sealedSecret) ? secretOf(db, teamId, { sealedSecret }) : {};
}

const originOf = (url: string | null | undefined): string => (url ? new URL(url).origin : "");
const hasAny = (record: object | undefined): boolean => Object.keys(record ?? {}).length > 0;
const setOnes = (changes: HeaderChanges = {}): Record<string, string> =>
  filterKeys(changes, (name) => changes[name] !== null) as Record<string, string>;

function without(stored: Record<string, string> = {}, changes: HeaderChanges = {}): Record<string, string> {
  const changed = new Set(Object.keys(changes).map((name) => name.toLowerCase()));
  return filterKeys(stored, (name) => !changed.has(name.toLowerCase()));
}

function enterAgain(...path: string[]): never {
  throw invalidInput([{ path, message: "The address has changed, so enter the secret again." }]);
}

/** What a save leaves sealed. A part that is left out stays, unless it would then be sent somewhere new. */
export function sealedAfter(
  db: Database,
  teamId: string,
  input: ConnectionInput,
  before: Stored = { url: null, auth: null, sealedSecret: null },
  headerChanges?: HeaderChanges,
): string | null {
  const sealed = (secret: ConnectionSecret): string => seal(db.secretKey, teamId, JSON.stringify(secret));
  const hasMoved = before.sealedSecret !== null && originOf(before.url) !== originOf(input.url);
  if ("defaultModel" in input) {
    if (input.apiKey) return sealed({ apiKey: input.apiKey });
    return hasMoved ? enterAgain("apiKey") : before.sealedSecret;
  }
  const stored = readableSecret(db, teamId, before);
  const credentialChanges = input.kind === "openapi" ? input.credentials : undefined;
  const auth = input.auth === undefined ? before.auth : input.auth;
  const kept = {
    headers: input.headers ? {} : without(stored.headers, headerChanges),
    credentials: filterKeys(stored.credentials ?? {}, (name) => !Object.hasOwn(credentialChanges ?? {}, name)),
    clientSecret: auth?.clientId && auth.clientId === before.auth?.clientId ? stored.clientSecret : undefined,
  };
  if (hasMoved && hasAny(kept.headers)) enterAgain("headers");
  if (hasMoved && hasAny(kept.credentials)) enterAgain("credentials");
  const serverOf = (settings: OAuthSettings | null, url: string | null): string =>
    originOf(settings?.tokenUrl ?? settings?.issuer ?? url);
  if (kept.clientSecret && !input.auth?.clientSecret && serverOf(before.auth, before.url) !== serverOf(auth, input.url))
    enterAgain("auth", "clientSecret");

  const secret = {
    headers: { ...kept.headers, ...without(input.headers, headerChanges), ...setOnes(headerChanges) },
    credentials: { ...kept.credentials, ...setOnes(credentialChanges) },
    clientSecret: input.auth?.clientSecret || kept.clientSecret,
  };
  const isUntouched = !input.headers && !headerChanges && !credentialChanges && !input.auth?.clientSecret;
  // One that cannot be read just now is kept whole, so it must not move either.
  if (isUntouched && hasMoved && !hasAny(stored)) enterAgain("headers");
  if (isUntouched && secret.clientSecret === stored.clientSecret) return before.sealedSecret;
  return hasAny(secret.headers) || hasAny(secret.credentials) || secret.clientSecret ? sealed(secret) : null;
}
