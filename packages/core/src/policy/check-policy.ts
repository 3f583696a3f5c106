import type { Issue } from "../common/errors.ts";
import { formatIssue, messageOf } from "../common/errors.ts";
import { withoutUndefined } from "../common/json.ts";
import { didYouMean } from "../common/parse-with.ts";
import type { Layer, NamedLayer } from "../layer/layer.ts";
import { rulesFor } from "../layer/layer.ts";
import { matchesTool } from "../layer/tool-id.ts";
import type { Signature } from "../signature/signature.ts";
import type { Policy, TeamContext } from "../team/contexts.ts";
import { adminLayers, contextInForce, contextsUnder, PEOPLE_LISTS } from "../team/contexts.ts";
import { unknownGroups } from "../team/people.ts";
import { checkLayer } from "../visibility/check-layer.ts";
import { describeProblem, resolveTool } from "../visibility/resolve.ts";
import { loosenedSettings, withManagedPaths } from "./managers.ts";

/** The team layer, or a context. */
export type PolicyPart = { layer: Layer; name?: undefined } | TeamContext;

export function withPart(policy: Policy, part: PolicyPart): Policy {
  if (part.name === undefined) return { ...policy, teamLayer: part.layer };
  return { ...policy, contexts: [...policy.contexts.filter(({ name }) => name !== part.name), part] };
}

/** A program that leaves a list out must not lift its limits by saving. An empty list clears it. */
export function withEarlierLists(policy: Policy, part: PolicyPart): PolicyPart {
  if (part.name === undefined) return part;
  return { ...policy.contexts.find(({ name }) => name === part.name), ...withoutUndefined(part) };
}

function checkSettings(policy: Policy, context: TeamContext): { errors: Issue[]; warnings: Issue[] } {
  const errors = PEOPLE_LISTS.flatMap((list) =>
    unknownGroups(context[list], policy.groups).map((name) => ({
      path: [list],
      message: `There is no group "${name}".${didYouMean(name, Object.keys(policy.groups ?? {}))}`,
    })),
  );
  const { readers = [], tools = [], onlyListedTools } = contextInForce(policy, context.name) ?? {};
  const outsiders = [...(context.runners ?? []), ...(context.approvers ?? [])].filter(
    (entry) => readers.length > 0 && !readers.includes(entry) && !["admin", "owner"].includes(entry),
  );
  const warnings = [
    outsiders.length > 0 &&
      `Only its readers and admins may run or approve in it. Not listed as readers: ${[...new Set(outsiders)].join(", ")}.`,
    onlyListedTools &&
      tools.length === 0 &&
      "It allows only its listed tools, and lists none, so nothing can run in it.",
    policy.closedContexts?.includes(context.name) &&
      "A deleted context had this name. Whoever may read this one will see its runs and calls too.",
  ];
  return { errors, warnings: warnings.flatMap((message) => (message ? { path: [], message } : [])) };
}

/** What is wrong with the policy once this part replaces its namesake. */
export function checkPart(
  policy: Policy,
  part: PolicyPart,
  tools: Signature[],
): { errors: Issue[]; warnings: Issue[] } {
  const next = withPart(policy, part);
  let layers: NamedLayer[];
  try {
    layers = adminLayers(next, part.name);
  } catch (error) {
    return { errors: [{ path: ["extends"], message: messageOf(error) }], warnings: [] };
  }
  const { errors, warnings } = checkLayer(layers, tools);
  const inLayer = (issue: Issue): Issue => ({ ...issue, path: ["layer", ...issue.path] });
  const toolIds = tools.map(({ id }) => id);
  const unmatched = (path: Issue["path"], pattern: string): Issue[] =>
    toolIds.some((id) => matchesTool(pattern, id))
      ? []
      : [{ path, message: `No tool matches "${pattern}".${didYouMean(pattern, toolIds)}` }];
  const listed =
    part.name === undefined
      ? []
      : [
          ...(part.tools ?? []).flatMap((pattern, index) => unmatched(["tools", index], pattern)),
          ...Object.keys(part.callLimits ?? {}).flatMap((pattern) => unmatched(["callLimits", pattern], pattern)),
        ];
  // A change here can also spoil the contexts that come after it. That is theirs to mend, so it only warns.
  const touched = tools.filter(({ id }) => rulesFor(part.layer, id).length > 0);
  const later = contextsUnder(next, part.name)
    .filter((name) => name !== part.name)
    .flatMap((name) =>
      touched.flatMap((tool) =>
        resolveTool(tool, adminLayers(next, name)).problems.filter(
          ({ layer }) => layer.kind === "context" && layer.name === name,
        ),
      ),
    )
    .map((problem) => ({ path: [], message: describeProblem(problem) }));
  const settings = part.name === undefined ? { errors: [], warnings: [] } : checkSettings(next, part);
  return {
    errors: [...errors.map(inLayer), ...listed, ...settings.errors],
    warnings: [...warnings.map(inLayer), ...later, ...settings.warnings],
  };
}

/** A mistake that the part had already, such as a rule for a tool that was deleted since, only warns: it must not keep anyone from saving. */
export function checkEdit(
  policy: Policy,
  part: PolicyPart,
  tools: Signature[],
  { byManager = false } = {},
): { errors: Issue[]; warnings: Issue[] } {
  const { errors, warnings } = checkPart(withManagedPaths(policy, part, byManager), part, tools);
  if (byManager && part.name !== undefined && !errors.some(({ path }) => path[0] === "extends"))
    errors.push(...loosenedSettings(policy, withPart(policy, part), part));
  const stored =
    part.name === undefined ? { layer: policy.teamLayer } : policy.contexts.find(({ name }) => name === part.name);
  if (errors.length === 0 || !stored) return { errors, warnings };
  const keyOf = (issue: Issue): string => (issue.path[0] === "layer" ? formatIssue(issue) : issue.message);
  const known = new Set(checkPart(policy, stored, tools).errors.map(keyOf));
  return {
    errors: errors.filter((issue) => !known.has(keyOf(issue))),
    warnings: [...errors.filter((issue) => known.has(keyOf(issue))), ...warnings],
  };
}
