import { formatIssue } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { mapKeys } from "../common/json.ts";
import { didYouMean, issuesOf } from "../common/parse-with.ts";
import type { LayerLabel, NamedLayer, ToolRule } from "../layer/layer.ts";
import { describeLayer, rulesFor } from "../layer/layer.ts";
import { isWildcard } from "../layer/tool-id.ts";
import { requiredNames } from "../schema/top-level.ts";
import { currentName, propertiesOf } from "../signature/parameters.ts";
import type { Signature, ToolOptions } from "../signature/signature.ts";
import { optionsSchemaOf, TOOL_SOURCES } from "../signature/tool-sources.ts";
import type { ResolvedParameter } from "./resolve-parameter.ts";
import { resolveParameter } from "./resolve-parameter.ts";
import type { LayerProblem, Setting } from "./settings.ts";
import { Settings } from "./settings.ts";

/** A tool after all layers. Declarations, `describe_tools`, explain and the gate each read this and nothing else. */
export interface ResolvedTool {
  signature: Signature;
  enabled: boolean;
  approval: boolean;
  description: string;
  options: ToolOptions;
  locked: boolean;
  parameters: ResolvedParameter[];
  /** Whether any parameter has a rule. Such a tool takes no undeclared argument. */
  ruled: boolean;
  settings: Setting[];
  problems: LayerProblem[];
}

const DEFINITION: LayerLabel = { kind: "definition", name: "definition" };
const TOOL_SLOTS = ["enabled", "approval", "description", "options.timeoutSeconds", "options.maxBytes"];
const PARAMETER_SLOTS = ["enabled", "default", "rename", "description"];

export function noSuchParameter(signature: Signature, name: string): string {
  const names = [...propertiesOf(signature).keys()];
  const nested = names.includes(name.split(".")[0] ?? "") ? " Rules apply to top-level parameters only." : "";
  return `${signature.id} has no parameter "${name}".${nested || didYouMean(name, names)}`;
}

function optionFields(
  signature: Signature,
  key: string,
  rule: ToolRule,
  layer: LayerLabel,
  problems: LayerProblem[],
): JsonObject {
  if (!rule.options || (isWildcard(key) && !TOOL_SOURCES[signature.source].isOutside(signature))) return {};
  const { error } = optionsSchemaOf(signature).safeParse(rule.options);
  for (const issue of error ? issuesOf(error) : [])
    problems.push({ kind: "unusable", layer, path: ["tools", key, "options", ...issue.path], message: issue.message });
  return error ? {} : mapKeys(rule.options, (option) => `options.${option}`);
}

function reportRenameClashes(parameters: ResolvedParameter[], problems: LayerProblem[]): void {
  for (const parameter of parameters) {
    const rename = parameter.settings.findLast(
      (setting) => setting.field === "rename" && setting.outcome === "applies",
    );
    if (!rename || !parameter.enabled) continue;
    const clash = parameters.find(
      (other) =>
        other !== parameter &&
        [other.name, other.enabled ? other.exposedName : other.name].includes(parameter.exposedName),
    );
    if (clash)
      problems.push({
        kind: "unusable",
        layer: rename.layer,
        path: rename.path,
        message: `Another parameter already has the name "${parameter.exposedName}".`,
      });
  }
}

/** Applies layers, earliest first, to a tool's definition. It changes none of its inputs. */
export function resolveTool(signature: Signature, layers: readonly NamedLayer[]): ResolvedTool {
  const problems: LayerProblem[] = [];
  const tool = new Settings(problems, { enabled: true, approval: false }, TOOL_SLOTS);
  const byName = new Map(
    [...propertiesOf(signature).keys()].map((name) => [
      name,
      new Settings(problems, { enabled: true }, PARAMETER_SLOTS),
    ]),
  );
  for (const [name, rule] of Object.entries(signature.rules ?? {})) byName.get(name)?.apply(rule, DEFINITION, [name]);

  for (const { kind, name: layerName, layer } of layers) {
    const label = { kind, name: layerName };
    for (const [key, rule] of rulesFor(layer, signature.id)) {
      const { parameters = {}, options: _options, ...fields } = rule;
      tool.apply({ ...fields, ...optionFields(signature, key, rule, label, problems) }, label, ["tools", key]);
      for (const [name, parameterRule] of Object.entries(parameters)) {
        const rulePath = ["tools", key, "parameters", name];
        const settings = byName.get(name) ?? byName.get(currentName(signature, name).normalize("NFC"));
        if (settings)
          settings.apply(
            { ...parameterRule, locked: parameterRule.locked ?? (rule.locked || undefined) },
            label,
            rulePath,
          );
        // The rule may have been hiding something that has since been renamed, so the tool cannot be served.
        else if (!isWildcard(key))
          problems.push({ kind: "unusable", layer: label, path: rulePath, message: noSuchParameter(signature, name) });
      }
    }
  }

  const required = requiredNames(signature.schema);
  const parameters = [...byName].map(([name, settings]) =>
    resolveParameter(signature, name, required.has(name), settings, problems),
  );
  reportRenameClashes(parameters, problems);
  return {
    signature,
    enabled: tool.current("enabled")?.value !== false,
    approval: tool.current("approval")?.value === true,
    description: (tool.current("description")?.value as string | undefined) ?? signature.description,
    options: {
      timeoutSeconds: tool.current("options.timeoutSeconds")?.value as number | undefined,
      maxBytes: tool.current("options.maxBytes")?.value as number | undefined,
    },
    locked: tool.current("locked")?.value === true,
    parameters,
    ruled: parameters.some((parameter) => parameter.settings.length > 0),
    settings: tool.all,
    problems,
  };
}

export function describeProblem(problem: LayerProblem): string {
  return problem.layer.kind === "definition"
    ? problem.message
    : `In ${describeLayer(problem.layer)}, at ${formatIssue(problem)}`;
}

/** Why a tool can be neither offered nor called, in words for people. */
export function whyUnavailable(tool: ResolvedTool): string | undefined {
  if (tool.signature.withheld) return tool.signature.withheld;
  const off = tool.settings.findLast((setting) => setting.field === "enabled" && setting.outcome === "applies");
  if (off && !tool.enabled) return `It is turned off by ${describeLayer(off.layer)}.`;
  const problem = tool.problems.find(({ kind }) => kind !== "lock");
  return problem && describeProblem(problem);
}
