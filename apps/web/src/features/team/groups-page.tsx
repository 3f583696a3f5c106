"use client";
import { isField } from "@slotwork/core/common";
import { groupEntry, groupNameSchema } from "@slotwork/core/team";
import type { Group } from "@slotwork/server/accounts";
import type { Fault } from "@slotwork/server/dependents";
import { useMutation, useQuery } from "@tanstack/react-query";
import equal from "fast-deep-equal";
import { PlusIcon, UsersIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { FaultList } from "@/features/dependents/faults";
import { api, client, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { FieldClashes } from "@/ui/field-clashes";
import { Input, Labelled } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { NameList } from "@/ui/name-list";
import { Modal } from "@/ui/overlay";
import { Empty, Loaded, Table } from "@/ui/page";
import { useMergedDraft, whyNameIsTaken } from "@/ui/use-merged-draft";
import { TeamPage } from "./team-page";

const isMembers = ([key]: readonly string[]): boolean => key === "members";

/** `opened` is the group as it was when the dialog opened, and `groups` are as they are now. */
function GroupDialog({ opened, groups, onClose }: { opened?: Group; groups: Group[]; onClose: () => void }): ReactNode {
  const stored = groups.find(({ name }) => name === opened?.name);
  const { name, members, revision } = stored ?? opened ?? { name: "", members: [], revision: 0 };
  const edit = useMergedDraft({ name, members }, isField, { isSet: isMembers });
  const emails = (useQuery(api.members.list.queryOptions()).data ?? []).map(({ email }) => email);
  const save = useMutation(api.groups.save.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  const errorAt = errorFinder(issuesOfError(save.error));
  const isTaken = !opened && groups.some((other) => other.name === groupNameSchema.safeParse(edit.draft.name).data);
  const [warned, setWarned] = useState<{ members: string[]; faults: Fault[] }>();
  const faults = equal(warned?.members, edit.draft.members) ? warned?.faults : undefined;
  const send = edit.sending(() => save.mutateAsync({ ...edit.draft, revision }));
  const submit = async (): Promise<unknown> => {
    const losesSome = members.some((email) => !edit.draft.members.includes(email));
    const now = losesSome ? await client.dependents.of.query({ action: "groups.save", ...edit.draft }) : [];
    return now.length === 0 || equal(now, faults) ? send() : setWarned({ members: edit.draft.members, faults: now });
  };
  return (
    <Modal
      title={opened ? `Edit ${name}` : "New group"}
      lead="A change holds at once, wherever the group is named."
      onClose={onClose}
    >
      <GuardedForm action={faults ? "Save it anyway" : "Save the group"} isUnsaved={edit.isEdited} onSubmit={submit}>
        <FieldClashes of={edit} />
        {opened && !stored && <Notice tone="bad">Someone has deleted this group.</Notice>}
        {!opened && (
          <Labelled label="Name" error={errorAt("name")} mistake={isTaken ? whyNameIsTaken(edit, "group") : undefined}>
            <Input autoFocus value={edit.draft.name} onChange={({ target }) => edit.patch({ name: target.value })} />
          </Labelled>
        )}
        <NameList
          label="Members"
          hint="A group with no members means nobody."
          error={errorAt("members")}
          all={emails}
          chosen={edit.draft.members}
          onChosen={(chosen) => edit.patch({ members: chosen })}
        />
        {faults && (
          <Notice tone="warn">
            <p className="mb-1 font-semibold">Nothing is saved yet. Without those members:</p>
            <FaultList faults={faults} />
          </Notice>
        )}
      </GuardedForm>
    </Modal>
  );
}

export function GroupsPage(): ReactNode {
  const canEdit = useCan("administer");
  const query = useQuery(api.groups.list.queryOptions());
  const remove = useMutation(api.groups.delete.mutationOptions(SHOWS_OWN_ERROR));
  const [editing, setEditing] = useState<{ group?: Group }>();
  const actions = canEdit && (
    <Button variant="primary" onClick={() => setEditing({})}>
      <PlusIcon />
      New group
    </Button>
  );
  return (
    <TeamPage actions={actions}>
      <Loaded query={query}>
        {(groups) =>
          groups.length === 0 ? (
            <Empty icon={UsersIcon} title="No groups yet">
              A group stands for its members among a context's runners, approvers, readers and managers, and a graph's
              owners.
            </Empty>
          ) : (
            <Table headings={["Group", "Members", ""]}>
              {groups.map((group) => (
                <tr key={group.name}>
                  <td className="font-mono text-xs">{groupEntry(group.name)}</td>
                  <td className="wrap-anywhere text-muted">{group.members.join(", ") || "Nobody"}</td>
                  <td className="whitespace-nowrap text-right">
                    {canEdit && (
                      <>
                        <Button small variant="ghost" onClick={() => setEditing({ group })}>
                          Edit
                        </Button>
                        <ConfirmButton
                          label="Delete"
                          title={`Delete ${group.name}?`}
                          lead="Wherever it is named, it then means nobody."
                          change={{ action: "groups.delete", name: group.name }}
                          seen={group.revision}
                          onConfirm={(revision) => remove.mutateAsync({ name: group.name, revision })}
                        />
                      </>
                    )}
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
      {editing && (
        <GroupDialog opened={editing.group} groups={query.data ?? []} onClose={() => setEditing(undefined)} />
      )}
    </TeamPage>
  );
}
