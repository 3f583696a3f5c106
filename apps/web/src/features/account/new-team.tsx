"use client";
import { teamNameSchema } from "@slotwork/core/team";
import type { ReactNode } from "react";
import { useEffect } from "react";
import * as z from "zod";
import { useStore } from "zustand";
import { client } from "@/lib/api";
import { useIsHydrated } from "@/lib/hooks";
import { useShownPerson } from "@/lib/session";
import { enterTeam } from "@/lib/tab-team";
import { Notice } from "@/ui/display";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { AuthCard } from "./auth-card";
import { signOut } from "./auth-client";
import { unmadeTeam } from "./unmade-team";

/** `reason` tells someone who wanted a team's page why they are here. */
export function NewTeam({
  user,
  reason,
  hasTeam,
  canCreate,
}: {
  user: { id: string; email: string };
  reason?: string;
  hasTeam: boolean;
  canCreate: boolean;
}): ReactNode {
  useShownPerson(user.id);
  const team = useSchemaForm(z.object({ name: teamNameSchema }), { name: "" }, async (values) =>
    enterTeam((await client.account.createTeam.mutate(values)).teamId),
  );
  const unmade = useStore(unmadeTeam);
  const wanted = useIsHydrated() && !hasTeam && !reason && unmade.email === user.email ? unmade.name : undefined;
  useEffect(() => {
    if (wanted && !team.form.getValues("name")) team.form.setValue("name", wanted);
  }, [wanted, team.form]);
  const title = reason
    ? "You are not in this team"
    : canCreate
      ? "Start a team"
      : hasTeam
        ? "You cannot start a team"
        : "You are not in any team";
  return (
    <AuthCard
      title={title}
      lead={`${canCreate ? "" : "Here only the owner of a team can start another. "}To join one, open its invitation link.`}
      footer={
        <>
          {hasTeam && (
            <a href="/" className="link mr-3">
              Go to your team
            </a>
          )}
          <button type="button" className="link" onClick={() => signOut()}>
            Sign out
          </button>
        </>
      }
    >
      {reason && <Notice tone="warn">{reason}</Notice>}
      {wanted && <Notice>Your sign-up made your account, but not yet its team.</Notice>}
      {canCreate && (
        <Form leaves isUnsaved={false} of={team} action="Create a team">
          <FormInput form={team.form} name="name" label="Team name" />
        </Form>
      )}
    </AuthCard>
  );
}
