import { findInvitation } from "@slotwork/server/accounts";
import type { Metadata } from "next";
import { headers } from "next/headers";
import Link from "next/link";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";
import { JoinTeam, SignUp } from "@/features/account/sign-up";
import { inTeam } from "@/lib/tab-team";
import { visitorOf } from "@/server/access";
import { ssoName } from "@/server/auth";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Invitation" };

export default async function InvitePage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const { db, env } = services();
  const found = await findInvitation(db, token);
  if (!found)
    return (
      <AuthCard
        title="This invitation is no longer valid"
        lead="It was used, revoked or has expired. If you used it yourself, you are in its team. If not, ask for a new one."
      >
        <Link href="/" className="link">
          Go to Slotwork
        </Link>
      </AuthCard>
    );
  const invitation = { token, team: found.team, role: found.role, email: found.email, teamId: found.teamId };
  const { user, actor } = await visitorOf(await headers(), found.teamId);
  if (actor)
    return (
      <AuthCard
        title={`You are in ${found.team} already`}
        lead={`You stay ${actor.role}: an invitation changes no role.${found.email === actor.email ? "" : " It is left for someone else."}`}
      >
        <Link href={inTeam("/", found.teamId)} className="link">
          Go to the team
        </Link>
      </AuthCard>
    );
  return user ? (
    <JoinTeam invitation={invitation} user={{ id: user.id, email: user.email }} />
  ) : (
    <SignUp invitation={invitation} sso={ssoName(env)} />
  );
}
