import { emailSchema, invitationSchema } from "@slotwork/core/team";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useSession } from "@/lib/session";
import { Notice } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { Modal } from "@/ui/overlay";
import { Form, FormInput, OPTIONAL, useSchemaForm } from "@/ui/schema-form";
import { ShownOnce } from "@/ui/shown-once";
import { ROLES_HINT, useGrantableRoles } from "./team-page";

function MailNotice({ invitationId }: { invitationId: string }): ReactNode {
  const mail = useQuery(api.members.invitations.queryOptions()).data?.find(({ id }) => id === invitationId)?.mail;
  if (mail === "sent") return <Notice tone="good">It was also sent by mail.</Notice>;
  if (mail === "refused")
    return (
      <Notice tone="bad">The mail server did not take it. Slotwork tries again, but send the link yourself.</Notice>
    );
  return mail && <Notice>Its mail is waiting to be sent.</Notice>;
}

/** A new invitation replaces none, so a lower role in it takes nothing back. */
function EarlierInvitations({ address }: { address?: string }): ReactNode {
  const wanted = emailSchema.safeParse(address).data;
  const earlier = useQuery(api.members.invitations.queryOptions()).data?.filter(({ email }) => email === wanted);
  return earlier?.map(({ id, email, role }) => (
    <Notice key={id} tone="warn">
      {email} is already invited as {role}. That link still works, unless you revoke it.
    </Notice>
  ));
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const invite = useMutation(api.members.invite.mutationOptions(SHOWS_OWN_ERROR));
  const invitation = useSchemaForm(invitationSchema, { role: "editor" }, invite.mutateAsync);
  const [roles, { canMail }] = [useGrantableRoles(), useSession()];
  return (
    <Modal title="Invite someone" lead="The link works once, for a week." onClose={onClose}>
      {invite.data ? (
        <ShownOnce label="Invitation link" secret={invite.data.link}>
          {invite.data.mailed && <MailNotice invitationId={invite.data.id} />}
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
          <EarlierInvitations address={invitation.form.watch("email")} />
          <Labelled label="Role" hint={ROLES_HINT}>
            <Select
              value={invitation.form.watch("role")}
              options={roles}
              onValue={(role) => invitation.form.setValue("role", role)}
            />
          </Labelled>
        </Form>
      )}
    </Modal>
  );
}
