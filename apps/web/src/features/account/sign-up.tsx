"use client";
import { SHORTEST_PASSWORD, signUpSchema, teamNameSchema } from "@slotwork/core/team";
import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useEffect } from "react";
import { z } from "zod";
import { api, client } from "@/lib/api";
import { enterTeam, INVITATION_COOKIE, setCookie } from "@/lib/cookies";
import { Button } from "@/ui/button";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { AuthCard } from "./auth-card";
import { authCall, authClient, signOut } from "./auth-client";
import { SsoButton } from "./sign-in";

export interface InvitationOffer {
  token: string;
  team: string;
  role: string;
  email: string | null;
}

export function SignUp({ invitation, sso }: { invitation?: InvitationOffer; sso?: string }): ReactNode {
  const token = invitation?.token;
  // A cookie, so that the invitation also survives a round trip to an identity provider.
  useEffect(() => setCookie(INVITATION_COOKIE, token ?? "", token ? 3600 : 0), [token]);
  const signUp = useSchemaForm(
    signUpSchema,
    { email: invitation?.email ?? "", password: "", team: invitation?.team ?? "" },
    async ({ email, password, team }) => {
      await authCall(authClient.signUp.email({ email, password, name: email }));
      if (!invitation) await client.account.createTeam.mutate({ name: team });
      location.assign("/");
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
      <Form of={signUp} action="Sign up">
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
  invitation: { token, team, role },
  email,
}: {
  invitation: InvitationOffer;
  email: string;
}): ReactNode {
  const join = useMutation(
    api.account.acceptInvitation.mutationOptions({ onSuccess: ({ teamId }) => enterTeam(teamId) }),
  );
  return (
    <AuthCard title={`Join ${team}`} lead={`You are invited as ${role}, and signed in as ${email}.`}>
      <Button variant="primary" busy={join.isPending} onClick={() => join.mutate({ token })}>
        Join the team
      </Button>
    </AuthCard>
  );
}

export function NewTeam(): ReactNode {
  const team = useSchemaForm(z.object({ name: teamNameSchema }), { name: "" }, async (values) =>
    enterTeam((await client.account.createTeam.mutate(values)).teamId),
  );
  return (
    <AuthCard
      title="Start a team"
      lead="To join an existing one, open its invitation link."
      footer={
        <>
          <Link href="/" className="link">
            Back
          </Link>{" "}
          ·{" "}
          <button type="button" className="link" onClick={signOut}>
            Sign out
          </button>
        </>
      }
    >
      <Form of={team} action="Create the team">
        <FormInput form={team.form} name="name" label="Team name" />
      </Form>
    </AuthCard>
  );
}
