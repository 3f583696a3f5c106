import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetPassword } from "@/features/account/passwords";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Reset your password" };

export default function ResetPasswordPage(): ReactNode {
  return <ResetPassword canMail={Boolean(services().env.SLOTWORK_SMTP_URL)} />;
}
