"use client";
import { invitationSchema } from "@slotwork/core/team";
import { useMutation, useQuery } from "@tanstack/react-query";
import { UserPlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan, useSession } from "@/lib/session";
import { Button } from "@/ui/button";
import { Badge, Notice, Time } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { ConfirmButton, Modal } from "@/ui/overlay";
import { Loaded, Table } from "@/ui/page";
import { Form, FormInput, OPTIONAL, useSchemaForm } from "@/ui/schema-form";
import { ShownOnce } from "@/ui/shown-once";
import { ROLES_HINT, TeamPage, useGrantableRoles } from "./team-page";

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const invite = useMutation(api.members.invite.mutationOptions(SHOWS_OWN_ERROR));
  const invitation = useSchemaForm(invitationSchema, { role: "editor" }, invite.mutateAsync);
  const [roles, { canMail }] = [useGrantableRoles(), useSession()];
  return (
    <Modal title="Invite someone" lead="The link works once, for a week." onClose={onClose}>
      {invite.data ? (
        <ShownOnce label="Invitation link" secret={invite.data.link}>
          {invite.data.mailed && <Notice tone="good">It was also sent by mail.</Notice>}
        </ShownOnce>
      ) : (
        <Form of={invitation} action="Make the link">
          <FormInput
            form={invitation.form}
            name="email"
            label="Email"
            type="email"
            as={OPTIONAL}
            hint={`Optional. Only this address can then accept${canMail ? ", and it gets the link by mail" : ""}.`}
          />
          <Labelled label="Role" hint={ROLES_HINT}>
            <Select {...invitation.form.register("role")} options={roles} />
          </Labelled>
        </Form>
      )}
    </Modal>
  );
}

export function MembersPage(): ReactNode {
  const canEdit = useCan("administer");
  const roles = useGrantableRoles();
  const [inviting, setInviting] = useState(false);
  const query = useQuery(api.members.list.queryOptions());
  const invitations = useQuery(api.members.invitations.queryOptions(undefined, { enabled: canEdit })).data ?? [];
  const setRole = useMutation(api.members.setRole.mutationOptions());
  const remove = useMutation(api.members.remove.mutationOptions());
  const revoke = useMutation(api.members.revokeInvitation.mutationOptions());
  return (
    <TeamPage
      actions={
        canEdit && (
          <Button variant="primary" onClick={() => setInviting(true)}>
            <UserPlusIcon />
            Invite
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(members) => (
          <Table headings={["Member", "Role", ""]}>
            {members.map(({ userId, email, role }) => {
              const mayChange = canEdit && roles.includes(role);
              return (
                <tr key={userId}>
                  <td className="font-medium">{email}</td>
                  <td>
                    {mayChange ? (
                      <Select
                        aria-label={`Role of ${email}`}
                        className="w-32"
                        value={role}
                        options={roles}
                        onValue={(next) => setRole.mutate({ userId, role: next })}
                      />
                    ) : (
                      role
                    )}
                  </td>
                  <td className="text-right">
                    {mayChange && (
                      <ConfirmButton
                        label="Remove"
                        title={`Remove ${email}?`}
                        lead="They lose access at once. Their keys, schedules and webhooks are deleted, and their batches cancelled. Their other runs can no longer be answered or retried."
                        onConfirm={() => remove.mutate({ userId })}
                      />
                    )}
                  </td>
                </tr>
              );
            })}
            {invitations.map(({ id, email, role, expiresAt }) => (
              <tr key={id} className="text-muted">
                <td>
                  {email ?? "Anyone with the link"}{" "}
                  <Badge>
                    Invited, expires <Time iso={expiresAt} />
                  </Badge>
                </td>
                <td>{role}</td>
                <td className="text-right">
                  <Button small variant="ghost" onClick={() => revoke.mutate({ id })}>
                    Revoke
                  </Button>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Loaded>
      <p className="text-muted text-xs">{ROLES_HINT}</p>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </TeamPage>
  );
}
