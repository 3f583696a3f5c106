import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NewTeam } from "@/features/account/sign-up";
import { visitorOf } from "@/server/access";

export const metadata: Metadata = { title: "New team" };

export default async function NewTeamPage(): Promise<ReactNode> {
  if (!(await visitorOf(await headers())).user) redirect("/sign-in");
  return <NewTeam />;
}
