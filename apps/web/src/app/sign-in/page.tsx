import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignIn } from "@/features/account/sign-in";
import { isSignUpOpen, ssoName } from "@/server/auth";
import { services } from "@/server/services";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage(): Promise<ReactNode> {
  const { env, db } = services();
  return <SignIn canSignUp={await isSignUpOpen(env, db)} sso={ssoName(env)} />;
}
