import { hasAnyUser } from "@slotwork/server/accounts";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { UnsavedRulesGuard } from "@/features/contexts/unsaved-rules";
import { Shell } from "@/features/shell/shell";
import { inTeam } from "@/lib/tab-team";
import { visitorOf } from "@/server/access";
import { services } from "@/server/services";
import { sessionOf, teamOfPage } from "@/server/session";

export default async function TeamLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const request = await headers();
  const page = request.get("x-page") ?? "/";
  const { user, actor: usual } = await visitorOf(request);
  if (!user)
    redirect(
      (await hasAnyUser(services().db))
        ? `/sign-in${page === "/" ? "" : `?next=${encodeURIComponent(page)}`}`
        : "/sign-up",
    );
  const teamId = await teamOfPage(page, user.id);
  const actor = teamId && teamId !== usual?.teamId ? (await visitorOf(request, teamId)).actor : usual;
  if (!actor) redirect(inTeam("/new-team", encodeURIComponent(teamId ?? "")));
  return (
    <Shell key={actor.teamId} session={await sessionOf(actor)}>
      <UnsavedRulesGuard />
      {children}
    </Shell>
  );
}
