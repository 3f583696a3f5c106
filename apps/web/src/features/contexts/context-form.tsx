import type { Issue, MergeRules } from "@slotwork/core/common";
import { counted } from "@slotwork/core/common";
import type { Layer } from "@slotwork/core/layer";
import { isWholeInLayer } from "@slotwork/core/layer";
import type { PolicyPart } from "@slotwork/core/policy";
import type { Policy, TeamContext } from "@slotwork/core/team";
import { contextNameSchema } from "@slotwork/core/team";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useTeamTools, useToolListing } from "@/features/tools/use-tools";
import { api, client, issuesOfError, queryClient, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { describeIssue } from "@/lib/field-path";
import { useDebounced } from "@/lib/hooks";
import { KeptUnder, useKeptForms } from "@/lib/kept";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Block, Bullets, Notice } from "@/ui/display";
import { FieldClashes } from "@/ui/field-clashes";
import { Input, Labelled } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { holdsForm } from "@/ui/holds";
import { textKeyOf, useMergedDraft, whyNameIsTaken } from "@/ui/use-merged-draft";
import { ContextFields } from "./context-fields";
import { LayerEditor } from "./layer-editor";
import { RuleTrial } from "./rule-trial";
import { SuggestionsButton } from "./suggestions";
import { formKeyOf } from "./unsaved-rules";

type ContextDraft = Partial<TeamContext> & { layer: Layer };

const isWhole: MergeRules["isWhole"] = ([key, ...below], ...sides) =>
  key === "callLimits" ? below.length > 0 : key === "layer" && isWholeInLayer(below, ...sides);

interface ContextFormProps {
  stored: ContextDraft;
  /** That of `stored`. It is 0 for a context that is new. */
  revision: number;
  policy: Policy;
  isNew: boolean;
  isManager: boolean;
  onSaved: (name: string | undefined) => void;
}

function ContextEditor({
  stored,
  revision,
  policy,
  isNew,
  isManager,
  onSaved,
  onDiscard,
}: ContextFormProps & { onDiscard: () => void }): ReactNode {
  const canEdit = useCan("administer") || isManager;
  const [tools, listing] = [useTeamTools(), useToolListing()];
  const formKey = formKeyOf(stored.name, isNew);
  const edit = useMergedDraft(stored, isWhole, { keptAs: formKey });
  const kept = useKeptForms();
  const isUnsaved = kept.has(formKey);
  const { draft, patch } = edit;
  const { name } = draft;
  const nameProblem = !isNew
    ? undefined
    : policy.contexts.some((other) => other.name === name)
      ? whyNameIsTaken(edit, "context")
      : contextNameSchema.safeParse(name).error?.issues[0]?.message;
  const checked = useDebounced(draft);
  const check = useQuery(
    api.contexts.check.queryOptions(
      {
        ...checked,
        name: checked.name === undefined || contextNameSchema.safeParse(checked.name).success ? checked.name : "new",
      },
      { placeholderData: keepPreviousData },
    ),
  );
  const errors: Issue[] = check.data?.errors ?? issuesOfError(check.error);
  const savedNotice = useRef<string | number>(undefined);
  useEffect(() => {
    if (isUnsaved && savedNotice.current !== undefined) toast.dismiss(savedNotice.current);
  }, [isUnsaved]);
  const save = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: (saved: ContextDraft) =>
      name === undefined
        ? client.contexts.saveTeamLayer.mutate({ ...saved, revision })
        : client.contexts.save.mutate({ ...saved, name, revision }),
    onSuccess: async (_reply, saved) => {
      await queryClient.invalidateQueries(api.contexts.list.queryFilter());
      edit.forget(saved);
      savedNotice.current = toast.success("Saved. It holds from the next call on.");
    },
  });
  const layerIssues = errors.flatMap((issue) =>
    issue.path[0] === "layer" ? [{ ...issue, path: issue.path.slice(1) }] : [],
  );
  const hasKeptMistake = kept.has(textKeyOf(formKey));
  const isSound = errors.length === 0 && !nameProblem && !hasKeptMistake;
  const buttons = (
    <>
      {isUnsaved && (
        <Button variant="ghost" onClick={onDiscard}>
          Discard changes
        </Button>
      )}
      {errors.length > 0 && (
        <span className="text-bad text-xs">{counted(errors.length, "mistake")} to mend first.</span>
      )}
      {edit.isEdited && isSound && <RuleTrial part={draft as PolicyPart} />}
    </>
  );
  return (
    <GuardedForm
      sticky
      action="Save"
      isUnsaved={isUnsaved}
      buttons={buttons}
      // This callback is not called once the form has been left.
      onSubmit={canEdit ? edit.sending(() => save.mutateAsync(draft, { onSuccess: () => onSaved(name) })) : undefined}
    >
      <FieldClashes of={edit} />
      {isManager && (
        <Notice>
          You manage this context. You can change its rules, but not loosen those of the team layer or its parents.
        </Notice>
      )}
      {isNew && (
        <Labelled
          label="Name"
          className="max-w-xs"
          error={(name || save.isError) && !save.isPending ? nameProblem : undefined}
        >
          <Input autoFocus value={name} onChange={(event) => patch({ name: event.target.value })} />
        </Labelled>
      )}
      {name !== undefined && (
        <KeptUnder value={`${textKeyOf(formKey)} of settings`}>
          <ContextFields draft={draft} policy={policy} errorAt={errorFinder(errors)} onPatch={patch} />
        </KeptUnder>
      )}
      <Block
        title="Rules"
        aside={
          canEdit &&
          !isNew && (
            <SuggestionsButton part={draft as PolicyPart} disabled={!isSound} onLayer={(layer) => patch({ layer })} />
          )
        }
      >
        <LayerEditor
          canLock
          keptAs={textKeyOf(formKey)}
          layer={draft.layer}
          tools={tools}
          listing={listing}
          issues={layerIssues}
          onLayer={(layer) => patch({ layer })}
        />
      </Block>
      {/* Its field may not be on show yet. */}
      <span hidden {...holdsForm(hasKeptMistake ? "mistake" : undefined)} />
      {Boolean(check.data?.warnings.length) && (
        <Notice tone="warn">
          <Bullets lines={check.data?.warnings.map(describeIssue) ?? []} />
        </Notice>
      )}
    </GuardedForm>
  );
}

/** Edits the team layer (no name), a stored context, or with `isNew` one that has no name yet. */
export function ContextForm(props: ContextFormProps): ReactNode {
  const { discard } = useKeptForms();
  // Starting anew also drops what its fields could not read.
  const [attempt, setAttempt] = useState(0);
  const onDiscard = (): void => {
    discard(formKeyOf(props.stored.name, props.isNew));
    setAttempt(attempt + 1);
  };
  return <ContextEditor key={attempt} {...props} onDiscard={onDiscard} />;
}
