import { hasPassword } from "@slotwork/server/accounts";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AccountPage } from "@/features/account/passwords";
import { visitorOf } from "@/server/access";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Account" };

export default async function OwnAccountPage(): Promise<ReactNode> {
  const { user } = await visitorOf(await headers());
  return user && <AccountPage hasPassword={await hasPassword(services().db, user.id)} />;
}
