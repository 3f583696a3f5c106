import type { Actor } from "@slotwork/server/access";
import { teamHolding } from "@slotwork/server/access";
import { ownsATeamOrIsFirst, teamsOfUser } from "@slotwork/server/accounts";
import type { Session } from "@/lib/session";
import { TEAM_PARAMETER } from "@/lib/tab-team";
import { services } from "./services";

export async function mayCreateTeam(userId: string): Promise<boolean> {
  const { db, env } = services();
  return env.SLOTWORK_OPEN_SIGNUP || ownsATeamOrIsFirst(db, userId);
}

/** A key tells nothing of its owner's other teams. */
export async function sessionOf({ userId, email, role, teamId, apiKeyId }: Actor): Promise<Session> {
  const { db, env, origin } = services();
  return {
    userId,
    email,
    role,
    teamId,
    teams: (await teamsOfUser(db, userId)).filter(({ id }) => !apiKeyId || id === teamId),
    origin,
    canMail: Boolean(env.SLOTWORK_SMTP_URL),
    canCreateTeam: !apiKeyId && (await mayCreateTeam(userId)),
  };
}

const PAGES_OF_ONE_THING = [
  ["graph", /^\/graphs\/([^/]+)/],
  ["run", /^\/runs\/([^/]+)/],
  ["batch", /^\/jobs\/batches\/([^/]+)/],
  ["connection", /^\/connect\/([^/]+)/],
] as const;

/** The team that a page's address names, or that has the one thing that it is about. */
export async function teamOfPage(page: string, userId: string): Promise<string | undefined> {
  const { db, origin } = services();
  const { pathname, searchParams } = new URL(page, origin);
  for (const [kind, pattern] of PAGES_OF_ONE_THING) {
    const id = pattern.exec(pathname)?.[1];
    const holder = id && (await teamHolding(db, userId, kind, id));
    if (holder) return holder;
  }
  return searchParams.get(TEAM_PARAMETER) || undefined;
}
