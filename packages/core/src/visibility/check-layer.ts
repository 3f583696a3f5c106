import type { Issue } from "../common/errors.ts";
import { formatIssue } from "../common/errors.ts";
import { own } from "../common/json.ts";
import { didYouMean } from "../common/parse-with.ts";
import type { Layer, LayerLabel, NamedLayer } from "../layer/layer.ts";
import { ruledNames, rulesFor } from "../layer/layer.ts";
import { isBuiltinId, isWildcard, matchesTool, parseGraphToolId } from "../layer/tool-id.ts";
import { ruledPlace } from "../signature/parameters.ts";
import { allPlaces } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import { resolveTool } from "./resolve.ts";
import { ruleWarnings } from "./rule-warnings.ts";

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
    return ruledNames(rule)
      .filter((name) => !matched.some((tool) => ruledPlace(tool, name)))
      .map((name) => ({
        path: ["tools", key, ...(own(rule.parameters, name) ? ["parameters", name] : ["approval"])],
        message: `No tool that matches "${key}" has a parameter "${name}".${didYouMean(
          name,
          matched.flatMap((tool) => allPlaces(tool).map((place) => place.name)),
        )}`,
      }));
  });
}

/** Two tools that a layer gives one name. */
function repeatedNames({ tools = {} }: Layer): Issue[] {
  const keys = new Map<string, string>();
  return Object.entries(tools).flatMap(([key, { rename }]) => {
    if (rename === undefined) return [];
    const holder = isBuiltinId(rename) && rename !== key ? rename : keys.get(rename);
    keys.set(rename, key);
    return holder ? { path: ["tools", key, "rename"], message: `${holder} has this name already.` } : [];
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
    [...orphanedRules(last.layer, tools, options.unlinked), ...repeatedNames(last.layer)].map((issue) => [
      formatIssue(issue),
      issue,
    ]),
  );
  const isItsOwn = ({ kind, name }: LayerLabel): boolean => kind === last.kind && name === last.name;
  const resolved = tools
    .filter((tool) => rulesFor(last.layer, tool.id).length > 0)
    .map((tool) => resolveTool(tool, layers));
  const verdicts = resolved.map(({ signature: tool, problems }) => ({
    tool,
    problems: problems.filter(({ layer, kind }) => isItsOwn(layer) && !(options.partial && kind === "gap")),
  }));
  const hints = resolved.flatMap(ruleWarnings).filter(({ setting }) => isItsOwn(setting.layer));
  const warnings: Issue[] = [
    ...new Map(
      hints.map(({ setting: { path }, message }) => [formatIssue({ path, message }), { path, message }]),
    ).values(),
  ];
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
