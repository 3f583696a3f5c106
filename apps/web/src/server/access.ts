import { SlotworkError } from "@slotwork/core/common";
import type { Right } from "@slotwork/core/team";
import { requireRight } from "@slotwork/core/team";
import type { Actor } from "@slotwork/server/access";
import { actorOfApiKey, actorOfUser, RIGHTS_FRESH_MS, wholeTeam } from "@slotwork/server/access";
import type { RateLimit } from "@slotwork/server/http";
import { bearerToken } from "@slotwork/server/http";
import { parseCookies } from "better-auth/cookies";
import { TEAM_COOKIE } from "@/lib/cookies";
import { PERSON_HEADER, TEAM_HEADER, TEAM_PARAMETER } from "@/lib/tab-team";
import { services } from "./services";

/** Who made a request. A person who belongs to no team has no actor; a key has no user. */
export interface Visitor {
  user?: { id: string; email: string };
  actor?: Actor;
  /** They are known, but not in the team that the request names. */
  isElsewhere?: boolean;
}

export class TooManyRequests extends Error {
  constructor(readonly seconds: number) {
    super(`Too many requests. Try again in ${seconds} seconds.`);
  }
}

export async function countRequest(limit: RateLimit, key: string): Promise<void> {
  const seconds = await limit(key);
  if (seconds) throw new TooManyRequests(seconds);
}

export function lastTeamOf(headers: Headers): string | undefined {
  return parseCookies(headers.get("cookie") ?? "").get(TEAM_COOKIE);
}

async function identify(headers: Headers, teamId: string | undefined): Promise<Visitor> {
  const { db, auth } = services();
  const apiKey = bearerToken(headers.get("authorization"));
  if (apiKey) return { actor: await actorOfApiKey(db, apiKey) };
  const user = (await auth.api.getSession({ headers }))?.user;
  return { user, actor: user && (await actorOfUser(db, user.id, teamId ?? lastTeamOf(headers))) };
}

/** A request that names a team acts in that one or in none. */
export async function visitorOf(headers: Headers, teamId?: string): Promise<Visitor> {
  const { user, actor } = await identify(headers, teamId);
  return teamId && actor?.teamId !== teamId ? { user, isElsewhere: Boolean(user ?? actor) } : { user, actor };
}

/** Also counts a key's request, and refuses a change that another site's page asks for with a person's cookie. */
export async function admitVisitor(request: Pick<Request, "method" | "url" | "headers">): Promise<Visitor> {
  const { limits, trustedOrigins } = services();
  const visitor = await visitorOf(
    request.headers,
    request.headers.get(TEAM_HEADER) ?? new URL(request.url).searchParams.get(TEAM_PARAMETER) ?? undefined,
  );
  if (visitor.actor?.apiKeyId) await countRequest(limits.key, visitor.actor.apiKeyId);
  const origin = request.headers.get("origin");
  const isForeign = origin
    ? !trustedOrigins.includes(origin)
    : /^(cross|same)-site$/.test(request.headers.get("sec-fetch-site") ?? "");
  if (visitor.user && request.method !== "GET" && isForeign)
    throw new SlotworkError("forbidden", "This request came from another origin than SLOTWORK_URL.");
  return visitor;
}

export function notSignedIn(): SlotworkError {
  return new SlotworkError("unauthenticated", "Sign in, or send a valid API key as Authorization: Bearer <key>.");
}

/** What a procedure or a route demands. A key that is bound to a context gets in only where `boundKeys` says so. */
export interface Access {
  right: Right;
  boundKeys?: boolean;
}

export function requireAccess({ actor, user, isElsewhere }: Visitor, { right, boundKeys }: Access): Actor {
  if (isElsewhere) throw new SlotworkError("forbidden", "You are not a member of this team.");
  if (!actor) throw user ? new SlotworkError("forbidden", "You are not a member of any team.") : notSignedIn();
  requireRight(actor.role, right);
  if (!boundKeys) wholeTeam(actor);
  return actor;
}

/** For a request that lasts: gives its actor as they are now, or throws if they have lost their access. */
export function keptCurrent(admitted: Actor, headers: Headers, access: Access): () => Promise<Actor> {
  const since = Date.now();
  return async () =>
    Date.now() - since < RIGHTS_FRESH_MS ? admitted : requireAccess(await visitorOf(headers, admitted.teamId), access);
}

/** Why a page may change nothing: it shows another person than the one who is signed in now. */
export function otherPersonRefusal(headers: Headers, { user }: Visitor): SlotworkError | undefined {
  const shown = headers.get(PERSON_HEADER);
  if (!shown || !user || shown === user.id) return undefined;
  return new SlotworkError(
    "forbidden",
    "Someone else has signed in to this browser, so nothing was done. Sign in again in another tab, or reload to go on as them.",
  );
}
