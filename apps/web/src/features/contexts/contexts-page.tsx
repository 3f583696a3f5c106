"use client";
import type { JsonObject } from "@slotwork/core/common";
import { filterKeys, own } from "@slotwork/core/common";
import { printLayerText } from "@slotwork/core/layer";
import type { Policy, TeamContext } from "@slotwork/core/team";
import { useMutation, useQuery } from "@tanstack/react-query";
import { PlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { useFaults } from "@/features/dependents/faults";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useSearchParam } from "@/lib/hooks";
import { useKept, useKeptForms } from "@/lib/kept";
import { useCan, useCould } from "@/lib/session";
import { Button } from "@/ui/button";
import { Block, Bullets, Code, Notice } from "@/ui/display";
import { Loaded, Page, Panel } from "@/ui/page";
import { SideList } from "@/ui/side-list";
import { textKeyOf } from "@/ui/use-merged-draft";
import { ContextForm } from "./context-form";
import { McpSnippets } from "./mcp-snippets";
import { RequiredContext } from "./required-context";
import { formKeyOf, useUnsavedNames } from "./unsaved-rules";

function ContextActions({
  name,
  revision,
  policy,
  onDeleted,
}: {
  name: string;
  revision: number;
  policy: Policy;
  onDeleted: () => void;
}): ReactNode {
  const setDefault = useMutation(api.contexts.setDefault.mutationOptions(SHOWS_OWN_ERROR));
  const remove = useMutation(api.contexts.delete.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onDeleted }));
  const isDefault = policy.defaultContext === name;
  return (
    <div className="flex gap-1">
      <ConfirmButton
        key={String(isDefault)}
        label={isDefault ? "Unset as default" : "Make it the default"}
        title={isDefault ? "Have no default context?" : `Make ${name} the default?`}
        lead="The default holds for every run that names no context."
        change={{ action: "contexts.setDefault", name: isDefault ? null : name }}
        seen={policy.defaultContext ?? null}
        onConfirm={(from) => setDefault.mutateAsync({ name: isDefault ? null : name, from })}
      />
      <ConfirmButton
        label="Delete"
        title={`Delete ${name}?`}
        lead="Its MCP endpoint stops, and its rules are gone."
        change={{ action: "contexts.delete", name }}
        seen={revision}
        onConfirm={(seen) => remove.mutateAsync({ name, revision: seen })}
      />
    </div>
  );
}

/** Never the team layer's form in its place: someone who was typing would go on in that. */
function GoneContext({ name }: { name: string }): ReactNode {
  const [edit] = useKept<{ mine: TeamContext }>(formKeyOf(name));
  const [unreadable] = useKept<{ draft: string }>(textKeyOf(formKeyOf(name)));
  const kept = useKeptForms();
  const rules = unreadable?.draft ?? (edit && printLayerText(edit.mine.layer).trim());
  return (
    <Panel title={name}>
      <Notice tone="warn">This team has no such context. It may have been deleted.</Notice>
      {edit && (
        <Block title="What you had not saved">
          {rules && <Code label="Unsaved rules" value={rules} />}
          <Code label="Unsaved settings" value={filterKeys(edit.mine as JsonObject, (key) => key !== "layer")} />
        </Block>
      )}
      {kept.has(formKeyOf(name)) && (
        <Button className="self-start" onClick={() => kept.discard(formKeyOf(name))}>
          Discard changes
        </Button>
      )}
    </Panel>
  );
}

export function ContextsPage(): ReactNode {
  const query = useQuery(api.contexts.list.queryOptions());
  const canEdit = useCan("administer");
  const [chosen, setChosen] = useSearchParam("name");
  const [newFlag, setNewFlag] = useSearchParam("new");
  const isNew = useCould("administer") && newFlag !== undefined;
  const [unsaved, { discard }] = [useUnsavedNames(), useKeptForms()];
  const faultsOf = useFaults();
  const choose = (name: string | undefined): void => {
    setNewFlag(undefined);
    setChosen(name);
  };
  return (
    <Page
      title="Contexts"
      lead="Decide what a model may see and set. The team layer holds everywhere, and a context adds to it."
      actions={
        canEdit && (
          <Button variant="primary" onClick={() => setNewFlag("1")}>
            <PlusIcon />
            New context
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(data) => {
          const policy = data as Policy;
          const context = isNew ? undefined : policy.contexts.find(({ name }) => name === chosen);
          const stored = isNew ? { name: "", layer: {} } : (context ?? { layer: policy.teamLayer });
          const isGone = Boolean(chosen) && !isNew && !context;
          const revision = isNew
            ? 0
            : context
              ? (own(data.revisions.contexts, context.name) ?? 0)
              : data.revisions.teamLayer;
          const faults = isNew ? [] : context ? faultsOf("context", context.name) : faultsOf("team layer", "");
          return (
            <div className="grid items-start gap-5 md:grid-cols-[13rem_minmax(0,1fr)]">
              <SideList
                label="Layers"
                value={isNew ? undefined : (chosen ?? "")}
                onValue={choose}
                items={[
                  {
                    id: "",
                    title: "Team layer",
                    note: unsaved.includes("")
                      ? "Not saved"
                      : faultsOf("team layer", "").length > 0
                        ? "Needs attention"
                        : "Holds everywhere",
                  },
                  ...policy.contexts.map(({ name, extends: parents = [] }) => ({
                    id: name,
                    title: name,
                    note: [
                      unsaved.includes(name) && "Not saved",
                      faultsOf("context", name).length > 0 && "Needs attention",
                      name === policy.defaultContext && "Default",
                      parents.length > 0 && `Extends ${parents.join(", ")}`,
                    ]
                      .filter(Boolean)
                      .join(" · "),
                  })),
                  ...unsaved
                    .filter((name) => name && !policy.contexts.some((other) => other.name === name))
                    .map((name) => ({ id: name, title: name, note: "Gone · Not saved" })),
                ]}
              />
              {isGone ? (
                <GoneContext name={chosen ?? ""} />
              ) : (
                <div className="flex min-w-0 flex-col gap-5">
                  <RequiredContext policy={policy} isTeamLayer={!context && !isNew} />
                  <Panel
                    title={isNew ? "New context" : (context?.name ?? "Team layer")}
                    aside={
                      context &&
                      canEdit && (
                        <ContextActions
                          name={context.name}
                          revision={revision}
                          policy={policy}
                          onDeleted={() => {
                            discard(formKeyOf(context.name));
                            choose(undefined);
                          }}
                        />
                      )
                    }
                  >
                    {faults.length > 0 && (
                      <Notice tone="warn">
                        <Bullets lines={faults} />
                      </Notice>
                    )}
                    <ContextForm
                      revision={revision}
                      key={isNew ? "+" : (context?.name ?? "")}
                      stored={stored}
                      policy={policy}
                      isNew={isNew}
                      isManager={!canEdit && data.manages.includes(context?.name ?? "")}
                      onSaved={choose}
                    />
                  </Panel>
                  {context && <McpSnippets name={context.name} />}
                </div>
              )}
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
