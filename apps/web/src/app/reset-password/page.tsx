import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetPassword } from "@/features/account/passwords";
import { isResetLinkValid } from "@/server/auth";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Reset your password" };

export default async function ResetPasswordPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: string }>;
}): Promise<ReactNode> {
  const { auth, env } = services();
  const { token } = await searchParams;
  const isSpent = Boolean(token) && !(await isResetLinkValid(auth, String(token)));
  return <ResetPassword canMail={Boolean(env.SLOTWORK_SMTP_URL)} token={token} isSpent={isSpent} />;
}
