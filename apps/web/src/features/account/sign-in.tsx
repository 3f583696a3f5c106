"use client";
import { messageOf, own } from "@slotwork/core/common";
import { signInSchema } from "@slotwork/core/team";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { OIDC_PROVIDER } from "@/lib/cookies";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { AuthCard } from "./auth-card";
import { authCall, authClient } from "./auth-client";

/** Where to go after signing in. Only a page of this site will do. */
function nextPage(): string {
  const next = new URL(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
  return next.origin === location.origin ? next.href : location.origin;
}

const invitationIn = (path: string | null): string => /^\/invite\/([\w-]+)$/.exec(path ?? "")?.[1] ?? "";

const SIGN_ON_ERRORS: Record<string, string> = {
  other_address: "The invitation is for another e-mail address.",
  lapsed_invitation: "The invitation was used or revoked, or has expired.",
  needs_invitation: "A new account needs an invitation. Open your invitation's link, or ask an admin for one.",
  account_not_linked: "This address has an account with a password. Sign in with that.",
  access_denied: "The provider did not let you in.",
  email_not_found: "The provider gave no e-mail address.",
  invalid_code: "The provider did not confirm it. If it happens again, tell whoever runs this Slotwork.",
  state_mismatch: "It took too long, was used already, or was begun again in another tab. Try again.",
};

/** From an invitation, a new account joins at once, and one that exists comes back to the invitation. */
export function SsoButton({ name }: { name?: string }): ReactNode {
  const begin = (): Promise<unknown> => {
    const callbackURL = invitationIn(location.pathname) ? location.href : nextPage();
    const { pathname, search } = new URL(callbackURL);
    const invitation = invitationIn(pathname);
    return authCall(
      authClient.signIn.social({
        provider: OIDC_PROVIDER,
        callbackURL,
        newUserCallbackURL: invitation ? "/" : callbackURL,
        errorCallbackURL: `${location.origin}/sign-in?${new URLSearchParams({ next: invitation ? pathname : pathname + search })}`,
        additionalData: { invitation },
      }),
    ).catch((error: unknown) => toast.error(messageOf(error)));
  };
  return name && <Button onClick={begin}>Continue with {name}</Button>;
}

export function SignIn({ canSignUp, sso }: { canSignUp: boolean; sso?: string }): ReactNode {
  const signIn = useSchemaForm(signInSchema, { email: "", password: "" }, async (values) => {
    await authCall(authClient.signIn.email(values));
    location.assign(nextPage());
  });
  const parameters = useSearchParams();
  const error = parameters.get("error");
  const invitation = invitationIn(parameters.get("next"));
  return (
    <AuthCard
      title="Sign in"
      footer={
        <>
          <Link href="/reset-password" className="link">
            Forgot your password?
          </Link>
          {(canSignUp || invitation) && (
            <>
              {" "}
              ·{" "}
              <Link href={invitation ? `/invite/${invitation}` : "/sign-up"} className="link">
                Sign up
              </Link>
            </>
          )}
        </>
      }
    >
      {error !== null && (
        <Notice tone="bad">
          Single sign-on did not go through.{" "}
          {own(SIGN_ON_ERRORS, error) ?? "Try again, and if it fails again, tell whoever runs this Slotwork."}
        </Notice>
      )}
      <Form leaves isUnsaved={false} of={signIn} action="Sign in">
        <FormInput form={signIn.form} name="email" label="Email" type="email" autoComplete="username" />
        <FormInput
          form={signIn.form}
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
      </Form>
      <SsoButton name={sso} />
    </AuthCard>
  );
}
