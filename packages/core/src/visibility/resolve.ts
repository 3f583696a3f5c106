import type { KeyPath } from "../common/errors.ts";
import { formatIssue } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { mapKeys } from "../common/json.ts";
import { didYouMean, issuesOf } from "../common/parse-with.ts";
import { withPatternBudget } from "../common/patterns.ts";
import { EVERY_ITEM, pointerKeys, pointerOf } from "../common/pointer.ts";
import type { ArgumentCondition } from "../condition/condition.ts";
import type { LayerLabel, NamedLayer, ToolRule } from "../layer/layer.ts";
import { comparedNames, describeLayer, rulesFor } from "../layer/layer.ts";
import { isOnList, isWildcard } from "../layer/tool-id.ts";
import { ruledPlace } from "../signature/parameters.ts";
import { allPlaces } from "../signature/places.ts";
import type { Signature, ToolOptions } from "../signature/signature.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../signature/signature.ts";
import { optionsSchemaOf, TOOL_SOURCES } from "../signature/tool-sources.ts";
import { approvalProblem } from "./approval.ts";
import { SettingsTree } from "./parameter-settings.ts";
import { resolveParameters } from "./resolve-parameter.ts";
import type { ResolvedParameter } from "./resolved-parameter.ts";
import type { LayerProblem, Setting } from "./settings.ts";
import { DEFINITION, Settings } from "./settings.ts";

/** A tool after all layers. Declarations, `describe_tools`, explain and the gate each read this and nothing else. */
export interface ResolvedTool {
  signature: Signature;
  enabled: boolean;
  /** Whether a call may have to wait for approval. `approvalOf` says whether a given one must. */
  approval: boolean;
  /** Set if only some calls wait: those for which any of these holds. */
  approvalWhen?: ArgumentCondition[];
  /** The name that a model is to know it by. */
  rename?: string;
  description: string;
  options: ToolOptions;
  locked: boolean;
  parameters: ResolvedParameter[];
  /** Whether any parameter has a rule. Such a tool takes no undeclared argument. */
  ruled: boolean;
  settings: Setting[];
  problems: LayerProblem[];
}

const UNSET = { enabled: true, approval: false, "options.timeoutSeconds": DEFAULT_TIMEOUT_SECONDS };
const TOOL_SLOTS = ["enabled", "approval", "rename", "description", "options.timeoutSeconds", "options.maxBytes"];

function noSuchParameter(signature: Signature, name: string): string {
  const names = allPlaces(signature).map((place) => place.name);
  const keys = name.startsWith("/") ? pointerKeys(name) : name.split(/[./]/);
  const pointer = pointerOf(keys.map((key) => (/^\d+$/.test(key) ? EVERY_ITEM : key)));
  const hint = names.includes(pointer)
    ? ` Write "${pointer}".`
    : didYouMean(name, names) ||
      (keys.length > 1 && names.includes(keys[0] ?? "")
        ? " A pointer can name only what the tool's schema declares."
        : "");
  return `${signature.id} has no parameter "${name}".${hint}`;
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

/** A pattern's condition skips a tool that has none of its arguments. */
function usableApproval(
  signature: Signature,
  key: string,
  rule: ToolRule,
  report: (path: KeyPath, message: string) => void,
): ToolRule["approval"] {
  const { approval } = rule;
  if (typeof approval !== "object") return approval;
  const missing = comparedNames(rule).filter((name) => !ruledPlace(signature, name));
  if (isWildcard(key) && missing.length > 0 && missing.length === comparedNames(rule).length) return undefined;
  const problem =
    missing[0] !== undefined && !isWildcard(key)
      ? noSuchParameter(signature, missing[0])
      : approvalProblem(signature, approval);
  if (problem) report(["approval"], problem);
  return approval;
}

function applyLayer(
  signature: Signature,
  named: NamedLayer,
  tool: Settings,
  tree: SettingsTree,
  problems: LayerProblem[],
): void {
  const { kind, name: layerName, layer, managed, onlyTools } = named;
  const label = { kind, name: layerName };
  for (const [key, rule] of rulesFor(layer, signature.id)) {
    const report = (path: KeyPath, message: string): void =>
      void problems.push({ kind: "unusable", layer: label, path: ["tools", key, ...path], message });
    const { parameters = {}, options: _options, ...fields } = rule;
    if (rule.rename !== undefined && isWildcard(key)) report(["rename"], "Only one tool can have a name. Give its id.");
    const approval = usableApproval(signature, key, rule, report);
    tool.apply(
      { ...fields, approval, ...optionFields(signature, key, rule, label, problems) },
      label,
      ["tools", key],
      managed,
    );
    // What holds a compared argument takes no undeclared key either.
    for (const place of comparedNames(rule).flatMap((name) => ruledPlace(signature, name) ?? [])) tree.at(place);
    for (const [name, parameterRule] of Object.entries(parameters)) {
      const place = ruledPlace(signature, name);
      const locked = parameterRule.locked ?? (rule.locked || undefined);
      if (place)
        tree.at(place).settings.apply({ ...parameterRule, locked }, label, ["tools", key, "parameters", name], managed);
      // The rule may have been hiding something that has since been renamed, so the tool cannot be served.
      else if (!isWildcard(key)) report(["parameters", name], noSuchParameter(signature, name));
    }
  }
  if (onlyTools && !isOnList(onlyTools, signature.id)) tool.turnOff(label, ["onlyListedTools"]);
}

/** Applies layers, earliest first, to a tool's definition. It changes none of its inputs. */
export function resolveTool(signature: Signature, layers: readonly NamedLayer[]): ResolvedTool {
  const problems: LayerProblem[] = [];
  const tool = new Settings(problems, UNSET, TOOL_SLOTS);
  const tree = new SettingsTree(signature, problems);
  for (const [name, rule] of Object.entries(signature.rules ?? {}))
    tree.topLevel.get(name)?.settings.apply(rule, DEFINITION, [name]);
  for (const layer of layers) applyLayer(signature, layer, tool, tree, problems);

  const parameters = withPatternBudget(() => resolveParameters(signature, [...tree.topLevel.values()], problems));
  const approvals = tool.applying("approval").map(({ value }) => value as boolean | ArgumentCondition);
  const conditions = approvals.filter((approval) => typeof approval === "object");
  return {
    signature,
    enabled: tool.current("enabled")?.value !== false,
    approval: approvals.some(Boolean),
    ...(conditions.length > 0 && !approvals.includes(true) && { approvalWhen: conditions }),
    rename: tool.current("rename")?.value as string | undefined,
    description: (tool.current("description")?.value as string | undefined) ?? signature.description,
    options: {
      timeoutSeconds: tool.current("options.timeoutSeconds")?.value as number | undefined,
      maxBytes: tool.current("options.maxBytes")?.value as number | undefined,
    },
    locked: tool.current("locked")?.value === true,
    parameters,
    ruled: conditions.length > 0 || parameters.some(({ settings, inside }) => settings.length > 0 || inside),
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
  if (off && !tool.enabled)
    return `It is ${off.path[0] === "onlyListedTools" ? "not among the tools of" : "turned off by"} ${describeLayer(off.layer)}.`;
  const problem = tool.problems.find(({ kind }) => kind !== "lock");
  return problem && describeProblem(problem);
}
