import { isField } from "@slotwork/core/common";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMayEditGraph, usePeopleChoices } from "@/features/team/people";
import { api, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { useCan } from "@/lib/session";
import { Notice } from "@/ui/display";
import { FieldClashes } from "@/ui/field-clashes";
import { GuardedForm } from "@/ui/guarded-form";
import { NameList } from "@/ui/name-list";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { useMergedDraft } from "@/ui/use-merged-draft";

function OwnersForm({ id, owners, onClose }: { id: string; owners: string[]; onClose: () => void }): ReactNode {
  const edit = useMergedDraft({ owners }, isField);
  const [isOwner, staysOwner, isAdmin] = [
    useMayEditGraph(owners),
    useMayEditGraph(edit.draft.owners),
    useCan("administer"),
  ];
  const save = useMutation(api.graphs.setOwners.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  return (
    <GuardedForm
      action="Save the owners"
      isUnsaved={edit.isEdited}
      onSubmit={
        isOwner || isAdmin
          ? edit.sending(() => save.mutateAsync({ id, owners: edit.draft.owners, from: owners }))
          : undefined
      }
    >
      <FieldClashes of={edit} />
      <NameList
        label="Owners"
        hint="People, groups or roles. None means every editor."
        error={errorFinder(issuesOfError(save.error))("owners")}
        all={usePeopleChoices(["admin"])}
        chosen={edit.draft.owners}
        onChosen={(chosen) => edit.patch({ owners: chosen })}
      />
      {isOwner && !staysOwner && (
        <Notice tone="warn">You are not among these, so you could no longer change the graph.</Notice>
      )}
    </GuardedForm>
  );
}

export function OwnersDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useQuery(api.graphs.revision.queryOptions({ id }));
  return (
    <Modal
      title="Owners"
      lead="Only they edit, publish and archive this graph. Admins can change who they are."
      onClose={onClose}
    >
      <Loaded query={query}>{({ owners }) => <OwnersForm id={id} owners={owners} onClose={onClose} />}</Loaded>
    </Modal>
  );
}
