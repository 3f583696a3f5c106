import type { Policy, TeamContext } from "@slotwork/core/team";
import { ROLES } from "@slotwork/core/team";
import { useQuery } from "@tanstack/react-query";
import { XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toolPatterns, useTeamTools } from "@/features/tools/use-tools";
import { api } from "@/lib/api";
import type { ErrorAt } from "@/lib/errors";
import { IconButton } from "@/ui/button";
import { Labelled, Select } from "@/ui/form";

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
          acts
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

export function ContextFields({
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
