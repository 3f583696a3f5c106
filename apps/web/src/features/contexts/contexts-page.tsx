"use client";
import type { Policy } from "@slotwork/core/team";
import { useMutation, useQuery } from "@tanstack/react-query";
import { PlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useStore } from "zustand";
import { api } from "@/lib/api";
import { useSearchParam } from "@/lib/hooks";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/overlay";
import { Loaded, Page, Panel } from "@/ui/page";
import { SideList } from "@/ui/side-list";
import { ContextForm } from "./context-form";
import { McpSnippets } from "./mcp-snippets";
import { formKeyOf, unsavedContexts } from "./unsaved";

function ContextActions({
  name,
  policy,
  onDeleted,
}: {
  name: string;
  policy: Policy;
  onDeleted: () => void;
}): ReactNode {
  const setDefault = useMutation(api.contexts.setDefault.mutationOptions());
  const remove = useMutation(api.contexts.delete.mutationOptions({ onSuccess: onDeleted }));
  const isDefault = policy.defaultContext === name;
  return (
    <div className="flex gap-1">
      <Button
        small
        variant="ghost"
        title="The default holds for every run that names no context."
        onClick={() => setDefault.mutate({ name: isDefault ? null : name })}
      >
        {isDefault ? "Unset as default" : "Make it the default"}
      </Button>
      <ConfirmButton
        label="Delete"
        title={`Delete ${name}?`}
        lead="Its endpoint stops, and runs that wait in it can call no more tools."
        onConfirm={() => remove.mutate({ name })}
      />
    </div>
  );
}

export function ContextsPage(): ReactNode {
  const query = useQuery(api.contexts.list.queryOptions());
  const canEdit = useCan("administer");
  const [chosen, setChosen] = useSearchParam("name");
  const [isNew, setNew] = useState(false);
  const unsaved = useStore(unsavedContexts);
  const choose = (name: string | undefined): void => {
    setNew(false);
    setChosen(name);
  };
  return (
    <Page
      title="Contexts"
      lead="Decide what a model may see and set. The team layer holds everywhere, and a context adds to it."
      actions={
        canEdit && (
          <Button variant="primary" onClick={() => setNew(true)}>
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
          return (
            <div className="grid items-start gap-5 md:grid-cols-[13rem_minmax(0,1fr)]">
              <SideList
                label="Layers"
                value={isNew ? undefined : (context?.name ?? "")}
                onValue={choose}
                items={[
                  {
                    id: "",
                    title: "Team layer",
                    note: unsaved[formKeyOf(undefined)] ? "Not saved" : "Holds everywhere",
                  },
                  ...policy.contexts.map(({ name, extends: parents = [] }) => ({
                    id: name,
                    title: name,
                    note: [
                      unsaved[formKeyOf(name)] && "Not saved",
                      name === policy.defaultContext && "Default",
                      parents.length > 0 && `Extends ${parents.join(", ")}`,
                    ]
                      .filter(Boolean)
                      .join(" · "),
                  })),
                ]}
              />
              <div className="flex min-w-0 flex-col gap-5">
                <Panel
                  title={isNew ? "New context" : (context?.name ?? "Team layer")}
                  aside={
                    context &&
                    canEdit && (
                      <ContextActions name={context.name} policy={policy} onDeleted={() => choose(undefined)} />
                    )
                  }
                >
                  <ContextForm
                    key={isNew ? "+" : (context?.name ?? "")}
                    stored={stored}
                    policy={policy}
                    isNew={isNew}
                    onSaved={choose}
                  />
                </Panel>
                {context && <McpSnippets name={context.name} />}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
