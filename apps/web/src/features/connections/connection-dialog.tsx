import type { JsonObject } from "@slotwork/core/common";
import { parseWith } from "@slotwork/core/common";
import type { ConnectionKind } from "@slotwork/core/connection";
import { connectionInputSchema, isProviderKind } from "@slotwork/core/connection";
import type { ConnectionSummary } from "@slotwork/server/connections";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { client, errorText, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { Notice } from "@/ui/display";
import { FieldClashes } from "@/ui/field-clashes";
import { Checkbox, Input, Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { ReplacedMeanwhile } from "@/ui/replaced-meanwhile";
import { useMergedDraft } from "@/ui/use-merged-draft";
import type { ChosenDocument } from "./document-fields";
import { headerChangesOf } from "./header-fields";
import { KINDS } from "./kinds";
import type { ConnectionDraft } from "./model-fields";
import { ModelFields } from "./model-fields";
import { MovedMeanwhile } from "./moved-meanwhile";
import { PriceFields } from "./price-fields";
import { editedSecrets, NO_SECRET_EDITS, ToolFields, toolSettingsOf } from "./tool-fields";

function draftOf(kind: ConnectionKind, stored: ConnectionSummary | undefined): ConnectionDraft {
  return {
    name: stored?.name ?? KINDS[kind].name,
    url: stored?.url ?? "",
    defaultModel: stored?.defaultModel ?? "",
    imageModel: stored?.imageModel ?? "",
    speechModel: stored?.speechModel ?? "",
    maxTools: stored?.maxTools ?? null,
    prices: stored?.prices ?? {},
    strict: stored?.strict ?? false,
    specUrl: stored?.specUrl ?? "",
    auth: stored?.auth ?? null,
  };
}

/** The fields that a kind does not show. What was typed in them for another kind is not saved. */
function unsetFor(kind: ConnectionKind): Partial<ConnectionDraft> {
  return {
    ...(KINDS[kind].hasStrictMode ? {} : { strict: false }),
    ...(KINDS[kind].makesMedia ? {} : { imageModel: "", speechModel: "" }),
    ...(kind === "openai-compatible" ? {} : { maxTools: null }),
  };
}

/** Each part of each model's price is a field of its own, and so is each setting of one way to sign in. */
function isWhole(path: readonly string[], mine?: JsonObject, theirs?: JsonObject): boolean {
  if (path[0] === "auth") return mine?.per !== theirs?.per || mine?.grantType !== theirs?.grantType;
  return path.length > (path[0] === "prices" ? 2 : 0);
}

interface ConnectionDialogProps {
  kinds: readonly ConnectionKind[];
  /** As it is now, or as it last was if it `isGone`. */
  stored?: ConnectionSummary;
  isGone?: boolean;
  onClose: () => void;
}

function ConnectionForm({ kinds, stored, isGone, onClose }: ConnectionDialogProps): ReactNode {
  const [firstKind = "openai"] = kinds;
  const [kind, setKind] = useState(firstKind);
  const isProvider = isProviderKind(kind);
  const edit = useMergedDraft(draftOf(firstKind, stored), isWhole);
  const [apiKey, setApiKey] = useState("");
  const [secrets, setSecrets] = useState(NO_SECRET_EDITS);
  const [chosen, setChosen] = useState<ChosenDocument>();
  const { name, url, specUrl: _specUrl, auth: _auth, ...models } = edit.draft;
  const headerChanges = headerChangesOf(secrets.headers);
  const hasNewHeaders = Object.keys(headerChanges).length > 0;
  const hasNewSecret = apiKey !== "" || editedSecrets(secrets).length > 0;
  // A header that is added replaces nothing. If a colleague has added its name, its field says so.
  const replaced = editedSecrets({ ...secrets, headers: { ...secrets.headers, added: [] } });
  const save = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async () => {
      const ofKind = isProvider
        ? { ...models, ...(stored ? {} : unsetFor(kind)), apiKey: apiKey || undefined }
        : {
            ...toolSettingsOf(kind, edit.draft, secrets, chosen),
            headers: hasNewHeaders && !stored ? headerChanges : undefined,
          };
      const settings = parseWith(connectionInputSchema, { kind, name, url: url || undefined, ...ofKind });
      const { id } = stored ?? (await client.connections.create.mutate(settings));
      if (stored)
        await client.connections.update.mutate({
          id,
          settings,
          revision: stored.revision,
          headerChanges: hasNewHeaders ? headerChanges : undefined,
        });
      if (isProvider)
        await client.connections.test
          .mutate({ id })
          .catch((error: unknown) => toast.error(`${name} was saved, but not tested. ${errorText(error)}`));
    },
    onSuccess: onClose,
  });
  const errorAt = errorFinder(issuesOfError(save.error));
  const onPatch = (fields: Partial<ConnectionDraft>): void => {
    save.reset();
    edit.patch(fields);
  };
  const chooseKind = (next: ConnectionKind): void => {
    setKind(next);
    onPatch({ name: name === KINDS[kind].name ? KINDS[next].name : name });
  };
  const dropSecrets = (): void => {
    setApiKey("");
    setSecrets({ ...NO_SECRET_EDITS, headers: { stored: {}, added: secrets.headers.added } });
  };
  return (
    <GuardedForm
      action={stored ? "Save" : "Add"}
      isUnsaved={edit.isEdited || hasNewSecret || chosen !== undefined}
      onSubmit={edit.sending(save.mutateAsync)}
    >
      <FieldClashes of={edit} />
      <ReplacedMeanwhile
        what="Its secret"
        stamp={stored?.secretStamp}
        mine={
          isProvider
            ? apiKey
              ? "The key below"
              : undefined
            : replaced.length > 0
              ? `Your change to ${replaced.join(", ")}`
              : undefined
        }
        isSaving={save.isPending}
        onGiveUp={dropSecrets}
      />
      <ReplacedMeanwhile
        what="Its document"
        stamp={stored?.specStamp}
        mine={chosen?.name}
        isSaving={save.isPending}
        onGiveUp={() => setChosen(undefined)}
      />
      {stored && (
        <MovedMeanwhile
          storedUrl={stored.url ?? ""}
          shownUrl={url}
          hasNewSecret={hasNewSecret}
          isSaving={save.isPending}
        />
      )}
      {isGone && <Notice tone="bad">Someone has deleted this connection.</Notice>}
      {!stored && (
        <Labelled label="Kind">
          <Select
            value={kind}
            onValue={chooseKind}
            options={kinds.map((option) => [option, KINDS[option].title] as const)}
          />
        </Labelled>
      )}
      <Labelled
        label="Name"
        error={errorAt("name")}
        hint={`${isProvider ? "A step picks a model as name/model" : "Its tools get the ids name/tool"}, so it cannot be changed later.`}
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
          <PriceFields draft={edit.draft} kind={kind} errorAt={errorAt} onPatch={onPatch} />
        </>
      ) : (
        <ToolFields
          kind={kind}
          stored={stored}
          draft={edit.draft}
          secrets={secrets}
          chosen={chosen}
          errorAt={errorAt}
          onPatch={onPatch}
          onSecrets={setSecrets}
          onChosen={setChosen}
        />
      )}
    </GuardedForm>
  );
}

export function ConnectionDialog(props: ConnectionDialogProps): ReactNode {
  const { kinds, stored, onClose } = props;
  const adding = kinds.some(isProviderKind) ? "Add a model provider" : "Add a source of tools";
  return (
    <Modal title={stored ? `Edit ${stored.name}` : adding} onClose={onClose}>
      <ConnectionForm {...props} />
    </Modal>
  );
}
