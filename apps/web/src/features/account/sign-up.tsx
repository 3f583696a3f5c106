"use client";
import { SHORTEST_PASSWORD, signUpSchema } from "@slotwork/core/team";
import { useMutation } from "@tanstack/react-query";
import equal from "fast-deep-equal";
import Link from "next/link";
import type { ReactNode } from "react";
import { useRef } from "react";
import { api, client } from "@/lib/api";
import { INVITATION_COOKIE, setCookie } from "@/lib/cookies";
import { useShownPerson } from "@/lib/session";
import { enterTeam, setTabPerson } from "@/lib/tab-team";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { AuthCard } from "./auth-card";
import { authCall, authClient, signOut } from "./auth-client";
import { SsoButton } from "./sign-in";
import { setUnmadeTeam } from "./unmade-team";

export interface InvitationOffer {
  token: string;
  team: string;
  teamId: string;
  role: string;
  email: string | null;
}

export function SignUp({ invitation, sso }: { invitation?: InvitationOffer; sso?: string }): ReactNode {
  const token = invitation?.token;
  // The account can be made and its team not, and the next try goes on from there.
  const made = useRef<object>(undefined);
  const signUp = useSchemaForm(
    signUpSchema,
    { email: invitation?.email ?? "", password: "", team: invitation?.team ?? "" },
    async ({ email, password, team }) => {
      // All tabs share it, so it is set at each use.
      setCookie(INVITATION_COOKIE, token ?? "", token ? 3600 : 0);
      if (!invitation) setUnmadeTeam(() => ({ email, name: team }));
      const account = { email, password, name: email };
      if (!equal(made.current, account)) setTabPerson((await authCall(authClient.signUp.email(account))).user.id);
      made.current = account;
      const { teamId } = invitation ?? (await client.account.createTeam.mutate({ name: team }));
      setUnmadeTeam(() => ({}));
      enterTeam(teamId);
    },
  );
  return (
    <AuthCard
      title={invitation ? `Join ${invitation.team}` : "Create your account"}
      lead={invitation ? `You are invited as ${invitation.role}.` : "Your team starts with an example graph to run."}
      footer={
        <>
          Have an account?{" "}
          <Link href={token ? `/sign-in?next=/invite/${token}` : "/sign-in"} className="link">
            Sign in
          </Link>
        </>
      }
    >
      <Form leaves isUnsaved={false} of={signUp} action="Sign up">
        <FormInput form={signUp.form} name="email" label="Email" type="email" autoComplete="username" />
        <FormInput
          form={signUp.form}
          name="password"
          label="Password"
          type="password"
          autoComplete="new-password"
          hint={`At least ${SHORTEST_PASSWORD} characters.`}
        />
        {!invitation && <FormInput form={signUp.form} name="team" label="Team name" />}
      </Form>
      <SsoButton name={sso} />
    </AuthCard>
  );
}

export function JoinTeam({
  invitation: { token, team, role, email: invited },
  user: { id, email },
}: {
  invitation: InvitationOffer;
  user: { id: string; email: string };
}): ReactNode {
  useShownPerson(id);
  const join = useMutation(
    api.account.acceptInvitation.mutationOptions({
      // For a member, the page itself says which role stays.
      onSuccess: ({ teamId, wasMember }) => (wasMember ? location.reload() : enterTeam(teamId)),
    }),
  );
  return (
    <AuthCard title={`Join ${team}`} lead={`You are invited as ${role}, and signed in as ${email}.`}>
      {invited && invited !== email ? (
        <>
          <Notice tone="warn">This invitation is for {invited}.</Notice>
          <Button onClick={() => signOut(location.href)}>Sign out</Button>
        </>
      ) : (
        <Button variant="primary" busy={join.isPending || join.isSuccess} onClick={() => join.mutate({ token })}>
          Join the team
        </Button>
      )}
    </AuthCard>
  );
}
