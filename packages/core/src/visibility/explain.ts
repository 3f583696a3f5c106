import { withoutUndefined } from "../common/json.ts";
import type { ArgumentCondition } from "../condition/condition.ts";
import { describeLayer } from "../layer/layer.ts";
import type { Narrowing } from "../parameter/metadata.ts";
import type { ToolOptions } from "../signature/signature.ts";
import type { ResolvedTool } from "./resolve.ts";
import { whyUnavailable } from "./resolve.ts";
import type { ResolvedParameter, ValueSource } from "./resolved-parameter.ts";
import { isRequiredOfCaller, keyOf, ruledParameters } from "./resolved-parameter.ts";
import { mentionWarnings, ruleWarnings } from "./rule-warnings.ts";
import type { Setting } from "./settings.ts";
import type { Origin } from "./verdict.ts";

export type ParameterState = "visible" | "hidden" | "fixed" | "bound";

export interface ParameterExplanation {
  /** A nested one's is its pointer. */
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
  /** Set if only the calls for which one of these holds wait. */
  approvalWhen?: ArgumentCondition[];
  rename?: string;
  locked: boolean;
  options: ToolOptions;
  settings: Setting[];
  /** The top-level ones, each followed by those inside it that have a rule. */
  parameters: ParameterExplanation[];
  warnings: string[];
}

function stateOf({ enabled, source }: ResolvedParameter): ParameterState {
  if (enabled) return "visible";
  return !source ? "hidden" : source.bind === undefined ? "fixed" : "bound";
}

export function explainTool(tool: ResolvedTool): Explanation {
  const { signature, approval, approvalWhen, rename, locked, options, settings } = tool;
  return {
    id: signature.id,
    title: signature.title,
    unavailable: whyUnavailable(tool),
    approval,
    ...withoutUndefined({ approvalWhen, rename }),
    locked,
    options,
    settings,
    parameters: ruledParameters(tool.parameters).map((parameter) => ({
      name: parameter.name,
      exposedName: parameter.exposedName === keyOf(parameter) ? parameter.name : parameter.exposedName,
      state: stateOf(parameter),
      required: isRequiredOfCaller(parameter),
      narrowing: parameter.narrowing,
      locked: parameter.locked,
      source: parameter.source,
      settings: parameter.settings,
    })),
    warnings: [...signature.notes, ...mentionWarnings(tool), ...ruleWarnings(tool).map(({ message }) => message)],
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
