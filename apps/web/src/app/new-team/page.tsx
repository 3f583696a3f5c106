import { lastRemoval } from "@slotwork/server/accounts";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NewTeam } from "@/features/account/new-team";
import { lastTeamOf, visitorOf } from "@/server/access";
import { services } from "@/server/services";
import { mayCreateTeam } from "@/server/session";

export const metadata: Metadata = { title: "New team" };

/** Also where someone lands who opens a team that they are not in. */
export default async function NewTeamPage({
  searchParams,
}: {
  searchParams: Promise<{ team?: string | string[] }>;
}): Promise<ReactNode> {
  const request = await headers();
  const { user, actor } = await visitorOf(request);
  if (!user) redirect("/sign-in");
  const [named] = [(await searchParams).team].flat();
  const closedId = named ?? (actor ? undefined : lastTeamOf(request));
  const removal = closedId && (await lastRemoval(services().db, closedId, user.email));
  const reason =
    removal && !removal.hasLeftSince
      ? `${removal.by} removed you from ${removal.team}.`
      : named && `That address is of a team that ${user.email} is not in.`;
  return (
    <NewTeam
      user={{ id: user.id, email: user.email }}
      reason={reason}
      hasTeam={Boolean(actor)}
      canCreate={await mayCreateTeam(user.id)}
    />
  );
}
