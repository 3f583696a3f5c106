import { findInvitation } from "@slotwork/server/accounts";
import type { Metadata } from "next";
import { headers } from "next/headers";
import Link from "next/link";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";
import { JoinTeam, SignUp } from "@/features/account/sign-up";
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
        lead="It was used, revoked or has expired. Ask for a new one."
      >
        <Link href="/" className="link">
          Go to Slotwork
        </Link>
      </AuthCard>
    );
  const invitation = { token, team: found.team, role: found.role, email: found.email };
  const { user } = await visitorOf(await headers());
  return user ? (
    <JoinTeam invitation={invitation} email={user.email} />
  ) : (
    <SignUp invitation={invitation} sso={ssoName(env)} />
  );
}
