import { parseWith } from "@slotwork/core/common";
import type { ConnectionKind } from "@slotwork/core/connection";
import { connectionInputSchema, isProviderKind } from "@slotwork/core/connection";
import type { ConnectionSummary } from "@slotwork/server/connections";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { client, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { Checkbox, Input, Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { FieldClashes, useMergedDraft } from "@/ui/merged-draft";
import { Modal } from "@/ui/overlay";
import { HeaderFields, headerChangesOf, NO_HEADER_EDITS } from "./header-fields";
import { KINDS } from "./kinds";
import type { ConnectionDraft } from "./model-fields";
import { ModelFields } from "./model-fields";

const isField = (path: readonly string[]): boolean => path.length > 0;

function draftOf(kind: ConnectionKind, stored: ConnectionSummary | undefined): ConnectionDraft {
  return {
    name: stored?.name ?? KINDS[kind].name,
    url: stored?.url ?? "",
    defaultModel: stored?.defaultModel ?? "",
    imageModel: stored?.imageModel ?? "",
    speechModel: stored?.speechModel ?? "",
    maxTools: stored?.maxTools ?? null,
    strict: stored?.strict ?? false,
  };
}

function ConnectionForm({
  kind,
  stored,
  onDone,
}: {
  kind: ConnectionKind;
  stored?: ConnectionSummary;
  onDone: () => void;
}): ReactNode {
  const isProvider = isProviderKind(kind);
  const edit = useMergedDraft(draftOf(kind, stored), isField);
  const [apiKey, setApiKey] = useState("");
  const [headerEdits, setHeaderEdits] = useState(NO_HEADER_EDITS);
  const { name, url, ...models } = edit.draft;
  const headerChanges = headerChangesOf(headerEdits);
  const hasNewHeaders = Object.keys(headerChanges).length > 0;
  const save = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async () => {
      const ofKind = isProvider
        ? { ...models, apiKey: apiKey || undefined }
        : { headers: hasNewHeaders && !stored ? headerChanges : undefined };
      const settings = parseWith(connectionInputSchema, { kind, name, url: url || undefined, ...ofKind });
      const { id } = stored ?? (await client.connections.create.mutate(settings));
      if (stored)
        await client.connections.update.mutate({
          id,
          settings,
          revision: stored.revision,
          headerChanges: hasNewHeaders ? headerChanges : undefined,
        });
      if (isProvider) await client.connections.test.mutate({ id });
    },
    onSuccess: onDone,
  });
  const errorAt = errorFinder(issuesOfError(save.error));
  const onPatch = (fields: Partial<ConnectionDraft>): void => {
    save.reset();
    edit.patch(fields);
  };
  return (
    <GuardedForm
      action={stored ? "Save" : "Add"}
      isUnsaved={edit.isEdited || apiKey !== "" || hasNewHeaders}
      onSubmit={save.mutateAsync}
    >
      <FieldClashes of={edit} />
      <Labelled
        label="Name"
        error={errorAt("name")}
        hint={isProvider ? "A step picks a model as name/model." : "Its tools get the ids name/tool."}
      >
        <Input readOnly={Boolean(stored)} value={name} onChange={({ target }) => onPatch({ name: target.value })} />
      </Labelled>
      <Labelled
        label="Address"
        error={errorAt("url")}
        hint={
          KINDS[kind].hasOwnAddress
            ? "Leave it empty for the provider's own."
            : "A private or local host must be listed in SLOTWORK_ALLOW_HOSTS."
        }
      >
        <Input placeholder={KINDS[kind].url} value={url} onChange={({ target }) => onPatch({ url: target.value })} />
      </Labelled>
      {isProvider ? (
        <>
          <Labelled
            label="API key"
            error={errorAt("apiKey")}
            hint={
              stored?.hasSecret ? "Leave it empty to keep the stored one." : "Stored encrypted, and never shown again."
            }
          >
            <Input type="password" value={apiKey} onChange={({ target }) => setApiKey(target.value)} />
          </Labelled>
          <ModelFields
            draft={edit.draft}
            kind={kind}
            models={stored?.probe?.models}
            errorAt={errorAt}
            onPatch={onPatch}
          />
          {KINDS[kind].hasStrictMode && (
            <Checkbox
              label="Declare tools in strict mode"
              checked={models.strict}
              onChecked={(strict) => onPatch({ strict })}
            />
          )}
        </>
      ) : (
        <HeaderFields
          names={stored?.headerNames ?? []}
          edits={headerEdits}
          error={errorAt("headers")}
          onEdits={setHeaderEdits}
        />
      )}
    </GuardedForm>
  );
}

export function ConnectionDialog({
  kinds,
  stored,
  onClose,
}: {
  kinds: readonly ConnectionKind[];
  stored?: ConnectionSummary;
  onClose: () => void;
}): ReactNode {
  const [kind, setKind] = useState(kinds[0] ?? "openai");
  return (
    <Modal
      title={stored ? `Edit ${stored.name}` : isProviderKind(kind) ? "Add a model provider" : "Add a source of tools"}
      onClose={onClose}
    >
      {!stored && (
        <Labelled label="Kind">
          <Select
            value={kind}
            onValue={setKind}
            options={kinds.map((option) => [option, KINDS[option].title] as const)}
          />
        </Labelled>
      )}
      <ConnectionForm key={kind} kind={kind} stored={stored} onDone={onClose} />
    </Modal>
  );
}
