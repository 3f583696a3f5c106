"use client";
import { emailSchema, passwordSchema, signInSchema } from "@slotwork/core/team";
import Link from "next/link";
import type { ReactNode } from "react";
import { toast } from "sonner";
import * as z from "zod";
import { TeamPage } from "@/features/team/team-page";
import { LeaveTeam } from "@/features/team/team-settings";
import { useSession } from "@/lib/session";
import { teamHeaders } from "@/lib/tab-team";
import { Notice } from "@/ui/display";
import { Panel } from "@/ui/page";
import type { SchemaForm } from "@/ui/schema-form";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { AuthCard } from "./auth-card";
import { authCall, authClient } from "./auth-client";

function AskForLink(): ReactNode {
  const ask = useSchemaForm(z.object({ email: emailSchema }), { email: "" }, (values) =>
    authCall(authClient.requestPasswordReset(values)),
  );
  if (ask.form.formState.isSubmitSuccessful)
    return <Notice tone="good">If that address has an account, a link is on its way.</Notice>;
  return (
    <Form isUnsaved={false} of={ask} action="Send a link">
      <FormInput form={ask.form} name="email" label="Email" type="email" autoComplete="username" />
    </Form>
  );
}

function ChooseNew({ token }: { token: string }): ReactNode {
  const reset = useSchemaForm(z.object({ newPassword: passwordSchema }), { newPassword: "" }, async (values) => {
    await authCall(authClient.resetPassword({ ...values, token }));
    location.assign("/sign-in");
  });
  return (
    <Form leaves isUnsaved={false} of={reset} action="Set the password">
      <FormInput
        form={reset.form}
        name="newPassword"
        label="New password"
        type="password"
        autoComplete="new-password"
      />
    </Form>
  );
}

export function ResetPassword({
  canMail,
  token,
  isSpent,
}: {
  canMail: boolean;
  token?: string;
  isSpent: boolean;
}): ReactNode {
  return (
    <AuthCard
      title="Reset your password"
      footer={
        <Link href="/sign-in" className="link">
          Back to signing in
        </Link>
      }
    >
      {isSpent && <Notice tone="warn">This link was used or has expired.</Notice>}
      {token && !isSpent ? (
        <ChooseNew token={token} />
      ) : canMail ? (
        <AskForLink />
      ) : (
        <Notice>
          This Slotwork sends no mail. Ask its operator to run <code>slotwork reset-password</code> for you.
        </Notice>
      )}
    </AuthCard>
  );
}

type Passwords = Record<"currentPassword" | "newPassword", string>;

function ChangePassword(): ReactNode {
  const { email } = useSession();
  const change: SchemaForm<Passwords, Passwords> = useSchemaForm(
    z.object({ currentPassword: signInSchema.shape.password, newPassword: passwordSchema }),
    { currentPassword: "", newPassword: "" },
    async (values) => {
      await authCall(authClient.changePassword({ ...values, revokeOtherSessions: true }, { headers: teamHeaders() }));
      change.form.reset();
      toast.success("Your password is changed.");
    },
  );
  return (
    <Panel title="Change your password" lead={`This signs ${email} out everywhere else.`}>
      <Form isUnsaved={false} of={change} action="Change the password">
        <FormInput
          form={change.form}
          name="currentPassword"
          label="Current password"
          type="password"
          autoComplete="current-password"
        />
        <FormInput
          form={change.form}
          name="newPassword"
          label="New password"
          type="password"
          autoComplete="new-password"
        />
      </Form>
    </Panel>
  );
}

export function AccountPage({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const { email } = useSession();
  return (
    <TeamPage>
      <div className="flex max-w-md flex-col gap-5">
        {hasPassword ? (
          <ChangePassword />
        ) : (
          <Panel title="Your account" lead={`${email} uses single sign-on. It has no password here.`} />
        )}
        <LeaveTeam />
      </div>
    </TeamPage>
  );
}
