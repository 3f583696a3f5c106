import { isSlotworkError } from "@slotwork/core/common";
import { readConsent } from "@slotwork/server/clients";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";
import { ConsentForm } from "@/features/account/consent";
import { visitorOf } from "@/server/access";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Allow a client" };

export default async function AuthorizePage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string | string[]>>;
}): Promise<ReactNode> {
  const { db, origin } = services();
  const query = new URLSearchParams(
    Object.entries(await searchParams).flatMap(([key, values]) => [values].flat().map((value) => [key, value])),
  );
  const { user } = await visitorOf(await headers());
  if (!user) redirect(`/sign-in?next=${encodeURIComponent(`/oauth/authorize?${query}`)}`);
  try {
    const consent = await readConsent(db, origin, user.id, query);
    return <ConsentForm consent={consent} query={String(query)} user={{ id: user.id, email: user.email }} />;
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return (
      <AuthCard title="This client cannot sign in" lead={error.message}>
        <p className="text-muted">You are signed in as {user.email}.</p>
      </AuthCard>
    );
  }
}
