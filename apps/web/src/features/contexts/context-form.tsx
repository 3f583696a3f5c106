import type { Issue } from "@slotwork/core/common";
import { formatIssue } from "@slotwork/core/common";
import type { Policy, TeamContext } from "@slotwork/core/team";
import { contextNameSchema, ROLES } from "@slotwork/core/team";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { useStore } from "zustand";
import { toolPatterns, useTeamTools } from "@/features/tools/use-tools";
import { api, client, issuesOfError, queryClient } from "@/lib/api";
import { counted } from "@/lib/format";
import { useDebounced } from "@/lib/hooks";
import { useCan } from "@/lib/session";
import { Button, IconButton } from "@/ui/button";
import { Block, Bullets, Notice } from "@/ui/display";
import { Input, Labelled, Select } from "@/ui/form";
import { LayerEditor } from "./layer-editor";
import type { ErrorAt } from "./rule-fields";
import { errorFinder } from "./rule-fields";
import type { ContextDraft } from "./unsaved";
import { formKeyOf, unsavedContexts } from "./unsaved";

function NameList({
  label,
  hint,
  error,
  chosen,
  all,
  onChosen,
}: {
  label: string;
  hint: string;
  error?: string;
  chosen: readonly string[];
  all: readonly string[];
  onChosen: (names: string[]) => void;
}): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Labelled label={label} hint={hint} error={error}>
        <Select
          value=""
          options={[["", "Add…"], ...all.filter((name) => !chosen.includes(name))]}
          onValue={(name) => onChosen([...chosen, name])}
        />
      </Labelled>
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {chosen.map((name) => (
          <li key={name} className="wrap-anywhere flex items-center rounded-md bg-sunken pl-2 font-mono text-xs">
            {name}
            <IconButton
              label={`Remove ${name}`}
              icon={XIcon}
              className="size-6"
              onClick={() => onChosen(chosen.filter((other) => other !== name))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

function ContextFields({
  draft,
  policy,
  errorAt,
  onPatch,
}: {
  draft: Partial<TeamContext>;
  policy: Policy;
  errorAt: ErrorAt;
  onPatch: (patch: Partial<TeamContext>) => void;
}): ReactNode {
  const tools = useTeamTools();
  const people = [
    ...ROLES.slice(1),
    ...(useQuery(api.members.list.queryOptions()).data ?? []).map(({ email }) => email),
  ];
  const list = (
    key: "extends" | "tools" | "runners" | "approvers",
    label: string,
    hint: string,
    all: string[],
  ): ReactNode => (
    <NameList
      label={label}
      hint={hint}
      all={all}
      error={errorAt(key)}
      chosen={draft[key] ?? []}
      onChosen={(names) => onPatch({ [key]: names })}
    />
  );
  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      {list(
        "extends",
        "Extends",
        "Their rules apply first.",
        policy.contexts.map(({ name }) => name).filter((name) => name !== draft.name),
      )}
      {list("tools", "Tools on its endpoint", "Also the graphs that a bound key may start.", toolPatterns(tools))}
      {list("runners", "Who may run in it", "People or roles. None means every runner.", people)}
      {list("approvers", "Who may approve", "None means whoever may run in it.", people)}
    </div>
  );
}

/** Edits the team layer (no name), a stored context, or with `isNew` one that has no name yet. */
export function ContextForm({
  stored,
  policy,
  isNew,
  onSaved,
}: {
  stored: ContextDraft;
  policy: Policy;
  isNew: boolean;
  onSaved: (name: string | undefined) => void;
}): ReactNode {
  const canEdit = useCan("administer");
  const tools = useTeamTools();
  const formKey = formKeyOf(stored.name, isNew);
  const edited = useStore(unsavedContexts, (drafts) => drafts[formKey]);
  const setEdited = (next: ContextDraft | undefined): void => unsavedContexts.setState({ [formKey]: next });
  const [textProblem, setTextProblem] = useState<string>();
  const draft = edited ?? stored;
  const { name } = draft;
  const nameProblem = !isNew
    ? undefined
    : policy.contexts.some((other) => other.name === name)
      ? "The team already has a context of this name."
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
  const save = useMutation({
    mutationFn: () =>
      name === undefined
        ? client.contexts.saveTeamLayer.mutate(draft)
        : client.contexts.save.mutate({ ...draft, name }),
    onSuccess: async () => {
      await queryClient.invalidateQueries(api.contexts.list.queryFilter());
      setEdited(undefined);
      onSaved(name);
      toast.success("Saved. It holds from the next call on.");
    },
  });
  const patch = (fields: Partial<TeamContext>): void => setEdited({ ...draft, ...fields });
  const layerIssues = errors.flatMap((issue) =>
    issue.path[0] === "layer" ? [{ ...issue, path: issue.path.slice(1) }] : [],
  );
  return (
    <fieldset disabled={!canEdit} className="flex min-w-0 flex-col gap-5">
      {isNew && (
        <Labelled label="Name" className="max-w-xs" error={name ? nameProblem : undefined}>
          <Input autoFocus value={name} onChange={(event) => patch({ name: event.target.value })} />
        </Labelled>
      )}
      {name !== undefined && (
        <ContextFields draft={draft} policy={policy} errorAt={errorFinder(errors)} onPatch={patch} />
      )}
      <Block title="Rules">
        <LayerEditor
          canLock
          layer={draft.layer}
          tools={tools}
          issues={layerIssues}
          onLayer={(layer) => patch({ layer })}
          onProblem={setTextProblem}
        />
      </Block>
      {Boolean(check.data?.warnings.length) && (
        <Notice tone="warn">
          <Bullets lines={check.data?.warnings.map(formatIssue) ?? []} />
        </Notice>
      )}
      {canEdit && (
        <div className="flex items-center gap-2">
          <Button
            variant="primary"
            busy={save.isPending}
            disabled={!edited || errors.length > 0 || Boolean(nameProblem ?? textProblem)}
            onClick={() => save.mutate()}
          >
            Save
          </Button>
          {edited && (
            <Button variant="ghost" onClick={() => setEdited(undefined)}>
              Discard changes
            </Button>
          )}
          {errors.length > 0 && (
            <span className="text-bad text-xs">{counted(errors.length, "mistake")} to mend first.</span>
          )}
        </div>
      )}
    </fieldset>
  );
}
