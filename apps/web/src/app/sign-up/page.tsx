import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";
import { SignUp } from "@/features/account/sign-up";
import { isSignUpOpen, ssoName } from "@/server/auth";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Sign up" };

export default async function SignUpPage(): Promise<ReactNode> {
  const { env, db } = services();
  if (await isSignUpOpen(env, db)) return <SignUp sso={ssoName(env)} />;
  return (
    <AuthCard title="Signing up takes an invitation" lead="Ask an admin of your team for a link.">
      <Link href="/sign-in" className="link">
        Sign in
      </Link>
    </AuthCard>
  );
}
