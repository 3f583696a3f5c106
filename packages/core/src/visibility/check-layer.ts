import type { Issue } from "../common/errors.ts";
import { formatIssue } from "../common/errors.ts";
import { didYouMean } from "../common/parse-with.ts";
import type { Layer, NamedLayer } from "../layer/layer.ts";
import { rulesFor } from "../layer/layer.ts";
import { isWildcard, matchesTool, parseGraphToolId } from "../layer/tool-id.ts";
import { propertiesOf } from "../signature/parameters.ts";
import type { Signature } from "../signature/signature.ts";
import { resolveTool } from "./resolve.ts";

export interface LayerCheckOptions {
  /** Ids that lead to no tool here. Their rules are kept unchecked, for when the tool is linked. */
  unlinked?: readonly string[];
  /** Later layers are still to come, and may supply a hidden value. */
  partial?: boolean;
}

/** The keys of a layer that name no tool, and the wildcard rules that name no parameter. */
export function orphanedRules(layer: Layer, tools: readonly Signature[], unlinked: readonly string[] = []): Issue[] {
  return Object.entries(layer.tools ?? {}).flatMap(([key, rule]): Issue[] => {
    if (unlinked.some((id) => matchesTool(key, id))) return [];
    const matched = tools.filter((tool) => matchesTool(key, tool.id));
    if (matched.length === 0) {
      const known = tools.flatMap(({ id }) => [id, parseGraphToolId(id)?.subgraph ?? id]);
      return [{ path: ["tools", key], message: `No tool matches "${key}".${didYouMean(key, known)}` }];
    }
    if (!isWildcard(key)) return [];
    const names = new Set(
      matched.flatMap((tool) => [
        ...propertiesOf(tool).keys(),
        ...(tool.fields ?? []).flatMap(({ formerNames = [] }) => formerNames),
      ]),
    );
    return Object.keys(rule.parameters ?? {})
      .filter((name) => !names.has(name))
      .map((name) => ({
        path: ["tools", key, "parameters", name],
        message: `No tool that matches "${key}" has a parameter "${name}".${didYouMean(name, names)}`,
      }));
  });
}

/** Checks the last of a stack of layers, as it is about to be saved. Paths lead into that layer. */
export function checkLayer(
  layers: readonly NamedLayer[],
  tools: readonly Signature[],
  options: LayerCheckOptions = {},
): { errors: Issue[]; warnings: Issue[] } {
  const last = layers.at(-1);
  if (!last) return { errors: [], warnings: [] };
  const errors = new Map(
    orphanedRules(last.layer, tools, options.unlinked).map((issue) => [formatIssue(issue), issue]),
  );
  const warnings: Issue[] = [];
  const verdicts = tools
    .filter((tool) => rulesFor(last.layer, tool.id).length > 0)
    .map((tool) => ({
      tool,
      problems: resolveTool(tool, layers).problems.filter(
        ({ layer, kind }) =>
          layer.kind === last.kind && layer.name === last.name && !(options.partial && kind === "gap"),
      ),
    }));
  const soundBareNames = new Set(
    verdicts.flatMap(({ tool, problems }) =>
      problems.length === 0 ? (parseGraphToolId(tool.id)?.subgraph ?? []) : [],
    ),
  );
  for (const { tool, problems } of verdicts) {
    for (const { path, message, kind } of problems) {
      // A bare name may cover unrelated subgraphs. It is enough that the rule suits one of them.
      if (kind !== "lock" && soundBareNames.has(String(path[1])))
        warnings.push({ path, message: `${tool.id} will be unavailable. ${message}` });
      else errors.set(formatIssue({ path, message }), { path, message });
    }
  }
  return { errors: [...errors.values()], warnings };
}
