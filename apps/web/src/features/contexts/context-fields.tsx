import type { CONTEXT_LISTS, Policy, TeamContext } from "@slotwork/core/team";
import { CONTEXT_SWITCHES, ROLES } from "@slotwork/core/team";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Fragment } from "react";
import { usePeopleChoices } from "@/features/team/people";
import { toolPatterns, useTeamTools } from "@/features/tools/use-tools";
import { api } from "@/lib/api";
import type { ErrorAt } from "@/lib/errors";
import { useCan } from "@/lib/session";
import { Checkbox } from "@/ui/form";
import { NameList } from "@/ui/name-list";
import { CallLimitFields } from "./call-limit-fields";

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
  const people = usePeopleChoices(ROLES.slice(1));
  const isAdmin = useCan("administer");
  const list = (key: (typeof CONTEXT_LISTS)[number], label: string, hint: string, all: string[]): ReactNode => (
    <NameList
      label={label}
      hint={hint}
      all={all}
      disabled={!isAdmin && (key === "extends" || key === "managers")}
      error={errorAt(key)}
      chosen={draft[key] ?? []}
      onChosen={(names) => onPatch({ [key]: names })}
    />
  );
  const option = (key: keyof typeof CONTEXT_SWITCHES, label: string): ReactNode => (
    <div>
      <Checkbox
        label={label}
        checked={draft[key] ?? CONTEXT_SWITCHES[key]}
        onChecked={(isOn) => onPatch({ [key]: isOn })}
      />
      {errorAt(key) && (
        <p role="alert" className="text-bad text-xs">
          {errorAt(key)}
        </p>
      )}
    </div>
  );
  const servers = (useQuery(api.connections.list.queryOptions()).data ?? []).flatMap(({ kind, name }) =>
    kind === "mcp" ? [`${name}/*`] : [],
  );
  const parents = policy.contexts.filter(({ name }) => draft.extends?.includes(name));
  const strictParent = parents.find(
    (parent) =>
      (parent.selfApproval === false && draft.selfApproval !== false) ||
      (parent.onlyListedTools && !draft.onlyListedTools),
  );
  const orParents = (hint: string): string =>
    draft.inheritLists && parents.length > 0 ? `Beside its parents'. ${hint}` : hint;
  return (
    <>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        {list(
          "extends",
          "Extends",
          "Their rules apply first.",
          policy.contexts.map(({ name }) => name).filter((name) => name !== draft.name),
        )}
        {list(
          "tools",
          "Tools on its endpoint",
          orParents(
            draft.onlyListedTools
              ? "Runs may use no others."
              : "Also the graphs that a bound key may start. Runs may use any tool.",
          ),
          toolPatterns(tools),
        )}
        {(["resources", "prompts"] as const).map(
          (key) =>
            (servers.length > 0 || Boolean(draft[key]?.length)) && (
              <Fragment key={key}>
                {list(key, `Servers' ${key} on its endpoint`, orParents("Rules do not apply to them."), servers)}
              </Fragment>
            ),
        )}
        {list("runners", "Who may run in it", orParents("People, groups or roles. None means every runner."), people)}
        {list("approvers", "Who may approve", orParents("None means whoever may run in it."), people)}
        {list(
          "readers",
          "Who may read it",
          orParents("Only they and admins see it and its runs. None means everyone."),
          people,
        )}
        {list(
          "managers",
          "Who manages it",
          "They can change all its rules, but not loosen the team layer or a parent. Put what must stay there.",
          people,
        )}
      </div>
      <div className="flex flex-col gap-2">
        {option("selfApproval", "People may approve calls in their own runs")}
        {option("onlyListedTools", "Runs may use only the listed tools and graphs")}
        {(Boolean(draft.extends?.length) || draft.inheritLists) &&
          option("inheritLists", "Take its parents' tools, runners, approvers and readers too")}
        {strictParent && (
          <p className="text-muted text-xs">Where {strictParent.name} is stricter, that holds here too.</p>
        )}
      </div>
      <CallLimitFields
        limits={draft.callLimits ?? {}}
        patterns={toolPatterns(tools)}
        errorAt={errorAt}
        onLimits={(callLimits) => onPatch({ callLimits })}
      />
    </>
  );
}
