import { hasAnyUser, teamsOfUser } from "@slotwork/server/accounts";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/features/shell/shell";
import { visitorOf } from "@/server/access";
import { services } from "@/server/services";

export default async function TeamLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const request = await headers();
  const { user, actor } = await visitorOf(request);
  const { db, env, origin } = services();
  const page = request.get("x-page") ?? "/";
  if (!user)
    redirect(
      (await hasAnyUser(db)) ? `/sign-in${page === "/" ? "" : `?next=${encodeURIComponent(page)}`}` : "/sign-up",
    );
  if (!actor) redirect("/new-team");
  const session = {
    email: user.email,
    role: actor.role,
    teamId: actor.teamId,
    teams: await teamsOfUser(db, user.id),
    origin,
    canMail: Boolean(env.SLOTWORK_SMTP_URL),
  };
  return <Shell session={session}>{children}</Shell>;
}
