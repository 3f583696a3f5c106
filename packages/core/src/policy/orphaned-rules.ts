import type { GraphDocument } from "../graph/document.ts";
import { documentSignatures } from "../graph/scope-signature.ts";
import { describeLayer, ruledNames, rulesFor } from "../layer/layer.ts";
import { isWildcard, matchesTool, parseGraphToolId } from "../layer/tool-id.ts";
import { newlyNamed, ruledPlace } from "../signature/parameters.ts";
import type { Policy } from "../team/contexts.ts";
import { adminLayers, everyLayer } from "../team/contexts.ts";
import { describeProblem, resolveTool } from "../visibility/resolve.ts";

function ruleProblems(policy: Policy, document: GraphDocument): Set<string> {
  const stacks = [adminLayers(policy), ...policy.contexts.map(({ name }) => adminLayers(policy, name))];
  return new Set(
    documentSignatures(document).flatMap((tool) =>
      stacks.flatMap((layers) =>
        resolveTool(tool, layers)
          .problems.filter(({ kind }) => kind !== "lock")
          .map(describeProblem),
      ),
    ),
  );
}

function rulesOfRemovedTools(policy: Policy, before: GraphDocument, after: GraphDocument): string[] {
  const kept = documentSignatures(after);
  return everyLayer(policy).flatMap((named) =>
    Object.keys(named.layer.tools ?? {})
      .filter(
        (key) =>
          documentSignatures(before).some(({ id }) => matchesTool(key, id)) &&
          !kept.some(({ id }) => matchesTool(key, id)),
      )
      .map((key) => `In ${describeLayer(named)}, the rule for "${key}" would no longer match a tool of this graph.`),
  );
}

/**
 * A wildcard skips a tool that lacks the parameter, so a rename would slip out from under it unseen. A rename can also bring a
 * parameter under a rule that was meant for another.
 */
function rulesMovedByRenames(policy: Policy, before: GraphDocument, after: GraphDocument): string[] {
  const tools = new Map(documentSignatures(after).map((tool) => [tool.id, tool]));
  return documentSignatures(before).flatMap((tool) => {
    const now = tools.get(tool.id);
    if (!now) return [];
    const renamed = newlyNamed(tool, now);
    return everyLayer(policy).flatMap((named) =>
      rulesFor(named.layer, tool.id).flatMap(([key, rule]) =>
        ruledNames(rule).flatMap((name) => {
          const which = `In ${describeLayer(named)}, the rule for "${name}" under "${key}"`;
          const taker = renamed.find((field) => field.name === name);
          if (taker) return `${which} would now apply to "${taker.title}".`;
          const escapes = isWildcard(key) && ruledPlace(tool, name) && !ruledPlace(now, name);
          return escapes ? `${which} would no longer apply to ${tool.id}.` : [];
        }),
      ),
    );
  });
}

/** The rules of the team layer and of contexts that fit a graph's version `before`, and would not fit `after`. */
export function rulesOrphanedBy(policy: Policy, before: GraphDocument | undefined, after: GraphDocument): string[] {
  if (!before) return [...ruleProblems(policy, after)];
  const known = ruleProblems(policy, before);
  return [
    ...[...ruleProblems(policy, after)].filter((problem) => !known.has(problem)),
    ...rulesOfRemovedTools(policy, before, after),
    ...rulesMovedByRenames(policy, before, after),
  ];
}

/** The admins' layers that have rules for a graph or its subgraphs by its name, in words. */
export function rulesNaming(policy: Policy, graph: string): string[] {
  return everyLayer(policy)
    .filter(({ layer }) => Object.keys(layer.tools ?? {}).some((key) => parseGraphToolId(key)?.graph === graph))
    .map(describeLayer);
}
