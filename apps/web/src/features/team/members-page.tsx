"use client";
import type { Role } from "@slotwork/core/team";
import type { TeamMember } from "@slotwork/server/access";
import { useMutation, useQuery } from "@tanstack/react-query";
import { UserPlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton, ConfirmDialog } from "@/features/dependents/confirm";
import { api, isStale, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan, useSession } from "@/lib/session";
import { Button } from "@/ui/button";
import { Badge, Time } from "@/ui/display";
import { Select } from "@/ui/form";
import { Loaded, Table } from "@/ui/page";
import { InviteDialog } from "./invite-dialog";
import { ROLES_HINT, TeamPage, useGrantableRoles } from "./team-page";
import { RenameTeamDialog } from "./team-settings";

function RoleSelect({ member: { userId, email, role } }: { member: TeamMember }): ReactNode {
  const [wanted, setWanted] = useState<{ role: Role; from?: Role }>();
  const setRole = useMutation(
    api.members.setRole.mutationOptions({
      ...SHOWS_OWN_ERROR,
      // Once told of a colleague's change, they go on from the role that the dialog shows.
      onError: (error) => isStale(error) && setWanted((open) => open && { role: open.role }),
    }),
  );
  const isMe = useSession().userId === userId;
  return (
    <>
      <Select
        acts
        aria-label={`Role of ${email}`}
        className="w-28"
        value={role}
        options={useGrantableRoles()}
        onValue={(chosen) => setWanted({ role: chosen, from: role })}
      />
      {wanted && (
        <ConfirmDialog
          label="Change the role"
          title={`Make ${isMe ? "yourself" : email} ${wanted.role}?`}
          lead={`The role is ${role} now. The change holds at once${isMe ? ", and only someone else can raise it again" : ""}.`}
          change={{ action: "members.setRole", userId, role: wanted.role }}
          onConfirm={() => setRole.mutateAsync({ userId, from: role, ...wanted })}
          onClose={() => setWanted(undefined)}
        />
      )}
    </>
  );
}

export function MembersPage(): ReactNode {
  const canEdit = useCan("administer");
  const roles = useGrantableRoles();
  const [inviting, setInviting] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const query = useQuery(api.members.list.queryOptions());
  const invitations = useQuery(api.members.invitations.queryOptions(undefined, { enabled: canEdit })).data ?? [];
  const remove = useMutation(api.members.remove.mutationOptions(SHOWS_OWN_ERROR));
  const revoke = useMutation(api.members.revokeInvitation.mutationOptions());
  return (
    <TeamPage
      actions={
        canEdit && (
          <>
            <Button onClick={() => setRenaming(true)}>Rename the team</Button>
            <Button variant="primary" onClick={() => setInviting(true)}>
              <UserPlusIcon />
              Invite
            </Button>
          </>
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
                  <td className="wrap-anywhere font-medium">{email}</td>
                  <td>{mayChange ? <RoleSelect member={{ userId, email, role }} /> : role}</td>
                  <td className="text-right">
                    {mayChange && (
                      <ConfirmButton
                        label="Remove"
                        title={`Remove ${email}?`}
                        lead="They lose access at once, and their batches are cancelled."
                        change={{ action: "members.remove", userId }}
                        onConfirm={() => remove.mutateAsync({ userId })}
                      />
                    )}
                  </td>
                </tr>
              );
            })}
            {canEdit &&
              invitations.map(({ id, email, role, expiresAt, mail }) => (
                <tr key={id} className="text-muted">
                  <td>
                    {email ?? "Anyone with the link"}{" "}
                    <Badge>
                      Invited, expires <Time iso={expiresAt} />
                    </Badge>{" "}
                    {mail === "refused" && <Badge tone="bad">Its mail was not sent</Badge>}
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
      {renaming && <RenameTeamDialog onClose={() => setRenaming(false)} />}
    </TeamPage>
  );
}
