import { teamNameSchema } from "@slotwork/core/team";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { z } from "zod";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, client, SHOWS_OWN_ERROR } from "@/lib/api";
import { useSession } from "@/lib/session";
import { Button } from "@/ui/button";
import { Modal } from "@/ui/overlay";
import { Panel } from "@/ui/page";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";

export function useTeamName(): string {
  const { teams, teamId } = useSession();
  return teams.find(({ id }) => id === teamId)?.name ?? "";
}

function RenameDialog({ onClose }: { onClose: () => void }): ReactNode {
  const rename = useMutation(api.team.rename.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  const team = useSchemaForm(z.object({ name: teamNameSchema }), { name: useTeamName() }, rename.mutateAsync);
  return (
    <Modal title="Rename the team" lead="Its links, keys and endpoints stay as they are." onClose={onClose}>
      <Form of={team} action="Rename">
        <FormInput form={team.form} name="name" label="Team name" />
      </Form>
    </Modal>
  );
}

export function RenameTeam(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Rename the team</Button>
      {isOpen && <RenameDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function LeaveTeam(): ReactNode {
  const { teamId, userId } = useSession();
  const name = useTeamName();
  return (
    <Panel
      title={`Leave ${name}`}
      lead="To come back, you need a new invitation."
      aside={
        <ConfirmButton
          label="Leave the team"
          title={`Leave ${name}?`}
          lead="You lose access at once, and your batches are cancelled."
          change={{ action: "members.remove", userId }}
          onConfirm={() => client.team.leave.mutate({ teamId }).then(() => location.assign("/"))}
        />
      }
    />
  );
}
