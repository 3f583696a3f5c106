import { describeLayer } from "../layer/layer.ts";
import type { Narrowing } from "../parameter/metadata.ts";
import { topLevelProperties } from "../schema/top-level.ts";
import { allSchemas, stringList } from "../schema/walk.ts";
import type { ToolOptions } from "../signature/signature.ts";
import type { ResolvedTool } from "./resolve.ts";
import { whyUnavailable } from "./resolve.ts";
import type { ResolvedParameter, ValueSource } from "./resolve-parameter.ts";
import type { Setting } from "./settings.ts";
import type { Origin } from "./verdict.ts";
import { isRequiredOfCaller, visibleSchema } from "./visible-schema.ts";

export type ParameterState = "visible" | "hidden" | "fixed" | "bound";

export interface ParameterExplanation {
  name: string;
  exposedName: string;
  /** `hidden`: nothing is sent. `fixed`: a default is injected. `bound`: the value comes from a binding. */
  state: ParameterState;
  required: boolean;
  narrowing: Narrowing;
  locked: boolean;
  source?: ValueSource;
  /** Every field that any layer set, in the order applied. */
  settings: Setting[];
}

export interface Explanation {
  id: string;
  title: string;
  unavailable?: string;
  approval: boolean;
  locked: boolean;
  options: ToolOptions;
  settings: Setting[];
  parameters: ParameterExplanation[];
  warnings: string[];
}

function stateOf({ enabled, source }: ResolvedParameter): ParameterState {
  if (enabled) return "visible";
  return !source ? "hidden" : source.bind === undefined ? "fixed" : "bound";
}

function mentionWarnings(tool: ResolvedTool): string[] {
  const texts = [
    { where: "The tool's description", text: `${tool.description} ${tool.signature.details ?? ""}` },
    ...[...topLevelProperties(visibleSchema(tool))].map(([name, schema]) => ({
      where: `The description of "${name}"`,
      text: allSchemas(schema)
        .flatMap((node) => stringList(node.description))
        .join(" "),
    })),
  ];
  return tool.parameters.flatMap(({ name, enabled }) => {
    if (enabled) return [];
    const word = new RegExp(
      `(?<![\\p{L}\\p{N}_])${name.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&")}(?![\\p{L}\\p{N}_])`,
      "iu",
    );
    return texts
      .filter(({ text }) => word.test(text))
      .map(({ where }) => `${where} still mentions the hidden "${name}".`);
  });
}

export function explainTool(tool: ResolvedTool): Explanation {
  const { signature, approval, locked, options, settings } = tool;
  return {
    id: signature.id,
    title: signature.title,
    unavailable: whyUnavailable(tool),
    approval,
    locked,
    options,
    settings,
    parameters: tool.parameters.map((parameter) => ({
      name: parameter.name,
      exposedName: parameter.exposedName,
      state: stateOf(parameter),
      required: isRequiredOfCaller(parameter),
      narrowing: parameter.narrowing,
      locked: parameter.locked,
      source: parameter.source,
      settings: parameter.settings,
    })),
    warnings: [...signature.notes, ...mentionWarnings(tool)],
  };
}

/** A parameter's state, then what else holds for it, a word each. */
export function parameterTraits({
  state,
  required,
  narrowing,
  locked,
  name,
  exposedName,
}: ParameterExplanation): string[] {
  return [
    state,
    required && "required",
    Object.keys(narrowing).length > 0 && "narrowed",
    exposedName !== name && "renamed",
    locked && "locked",
  ].filter((trait) => trait !== false);
}

export function describeOutcome({ outcome, refusedBy }: Setting): string {
  if (outcome === "applies") return "";
  return refusedBy ? `refused by ${describeLayer(refusedBy)}` : "overridden";
}

export function describeOrigin(origin: Origin, caller: string): string {
  if (origin.from === "caller") return caller;
  return `${origin.from === "bind" ? `bound to ${origin.bind} by` : "default from"} ${describeLayer(origin.layer)}`;
}
