import { isField } from "@slotwork/core/common";
import { teamNameSchema } from "@slotwork/core/team";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, client, SHOWS_OWN_ERROR } from "@/lib/api";
import { useSession } from "@/lib/session";
import { FieldClashes } from "@/ui/field-clashes";
import { Input, Labelled } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { Panel } from "@/ui/page";
import { useMergedDraft } from "@/ui/use-merged-draft";

export function useTeamName(): string {
  const { teams, teamId } = useSession();
  return teams.find(({ id }) => id === teamId)?.name ?? "";
}

export function RenameTeamDialog({ onClose }: { onClose: () => void }): ReactNode {
  const rename = useMutation(api.team.rename.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  const from = useTeamName();
  const edit = useMergedDraft({ name: from }, isField);
  return (
    <Modal title="Rename the team" lead="Its links, keys and endpoints stay as they are." onClose={onClose}>
      <GuardedForm
        action="Rename"
        isUnsaved={edit.isEdited}
        onSubmit={edit.sending(() => rename.mutateAsync({ ...edit.draft, from }))}
      >
        <FieldClashes of={edit} />
        <Labelled label="Team name" mistake={teamNameSchema.safeParse(edit.draft.name).error?.issues[0]?.message}>
          <Input value={edit.draft.name} onChange={({ target }) => edit.patch({ name: target.value })} />
        </Labelled>
      </GuardedForm>
    </Modal>
  );
}

export function LeaveTeam(): ReactNode {
  const { teamId, userId } = useSession();
  const name = useTeamName();
  const owners = useQuery(api.members.list.queryOptions()).data?.filter(({ role }) => role === "owner") ?? [];
  if (owners.length === 1 && owners[0]?.userId === userId)
    return <Panel title={`Leave ${name}`} lead="You are its only owner. To leave, make someone else an owner first." />;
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
