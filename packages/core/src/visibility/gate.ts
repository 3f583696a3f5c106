import type { Issue } from "../common/errors.ts";
import { formatIssue } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapKeys, mapValues, nestsTooDeep, own, TOO_DEEP } from "../common/json.ts";
import { quoteList, truncate } from "../common/names.ts";
import type { LayerLabel } from "../layer/layer.ts";
import { boundParameterName, describeLayer, isAdminLayer } from "../layer/layer.ts";
import { schemaIssues } from "../schema/validate.ts";
import { argumentProblem, currentName, propertiesOf } from "../signature/parameters.ts";
import { checkGraphArguments, checkOutsideArguments, narrowedField } from "./check-supplied.ts";
import type { ResolvedTool } from "./resolve.ts";
import { whyUnavailable } from "./resolve.ts";
import type { ResolvedParameter } from "./resolve-parameter.ts";
import { isNarrowed, narrowedValueProblem } from "./resolve-parameter.ts";
import type { Admitted, Bindings, Call, Caller, Need, Origin, Rejected, Verdict } from "./verdict.ts";

const CANNOT_CALL = "This call cannot be made as the tool is set up. A person has to change its settings.";

export function rejection(
  message: string,
  reason = message,
  issues: Issue[] = [],
  hiddenAttempts: string[] = [],
): Rejected {
  return { outcome: "rejected", message, reason, issues, hiddenAttempts };
}

export function unavailableTool(reason: string): Rejected {
  return rejection("This tool is not available.", reason);
}

/** The names that the caller may use, each with the parameter's original name. */
function acceptedNames(tool: ResolvedTool, call: Call): Map<string, string> {
  const visible = tool.parameters.filter(({ enabled }) => enabled);
  if (!call.names)
    return new Map(visible.map(({ name, exposedName }) => [call.by === "model" ? exposedName : name, name]));
  const stillVisible = new Set(visible.map(({ name }) => name));
  return new Map(Object.entries(call.names).filter(([, name]) => stillVisible.has(name)));
}

/** A former name stands for the parameter wherever its own name would be taken. If both are given, the former is unknown. */
function withCurrentNames({ signature }: ResolvedTool, given: JsonObject, accepted: Map<string, string>): JsonObject {
  const sent = mapKeys(given, (name) => name.normalize("NFC"));
  const taken = new Set(Object.keys(sent));
  return mapKeys(sent, (name) => {
    const now = accepted.has(name) ? name : currentName(signature, name);
    if (accepted.get(now) !== now || taken.has(now)) return name;
    taken.add(now);
    return now;
  });
}

const MOST_NAMES_TOLD = 20;

function rejectUnknown(tool: ResolvedTool, call: Call, unknown: string[], accepted: Map<string, string>): Rejected {
  const told = unknown.slice(0, MOST_NAMES_TOLD);
  const takes =
    accepted.size > 0 ? `This tool takes: ${[...accepted.keys()].join(", ")}.` : "This tool takes no arguments.";
  const message = `Unknown argument${told.length > 1 ? "s" : ""} ${quoteList(told.map((name) => truncate(name, 100)))}. ${takes}`;
  const meant = new Set(unknown.map((name) => own(call.names, name) ?? currentName(tool.signature, name)));
  const hidden = tool.parameters.filter(
    ({ name, exposedName, enabled }) => !enabled && (meant.has(name) || meant.has(exposedName)),
  );
  const reasons = hidden.map(({ name, settings }) => {
    const layer = settings.findLast((setting) => setting.field === "enabled" && setting.outcome === "applies")?.layer;
    return `"${name}" is hidden${layer ? ` by ${describeLayer(layer)}` : ""}, so it cannot be supplied.`;
  });
  const issues = told.map((name) => ({ path: [name], message: `Unknown argument. ${takes}` }));
  return rejection(
    message,
    reasons.join(" ") || message,
    issues,
    hidden.map(({ name }) => name),
  );
}

function needOf(tool: ResolvedTool, parameter: ResolvedParameter, bind: string, layer: LayerLabel): Need {
  const field = narrowedField(tool.signature, parameter);
  const name = boundParameterName(bind);
  if (name === undefined) return { argument: parameter.name, from: "person", field };
  // An admin binds an argument to limit a call, so it may not be left out.
  return {
    argument: parameter.name,
    from: isAdminLayer(layer) ? "outermost" : "scope",
    field: { ...field, name, required: field.required || isAdminLayer(layer) },
  };
}

/** What a `caller:` binding gives. Any other binding gives nothing here. */
export function callerValue(bind: string, caller: Caller): string | undefined {
  return own({ "caller:id": caller.id, "caller:email": caller.email }, bind);
}

/** Adds what the layers supply. */
function inject(tool: ResolvedTool, supplied: JsonObject, call: Call, bindings: Bindings): Verdict {
  const isGraph = tool.signature.source === "graph";
  const admitted: Admitted = {
    outcome: "admitted",
    supplied,
    effective: { ...supplied },
    origins: mapValues(supplied, () => ({ from: "caller" })),
    deferred: [],
    ...(call.readings?.length ? { readings: call.readings } : {}),
  };
  const needs: Need[] = [];
  for (const parameter of tool.parameters) {
    const { name, source } = parameter;
    if (Object.hasOwn(supplied, name)) continue;
    const give = (value: Json | undefined, origin: Origin): void => {
      if (value === undefined) return;
      admitted.effective = { ...admitted.effective, [name]: value };
      admitted.origins = { ...admitted.origins, [name]: origin };
    };
    if (!source) {
      const asked = call.by === "person" || (call.by === "step" && parameter.required);
      if (isGraph && parameter.enabled && asked) admitted.deferred.push(narrowedField(tool.signature, parameter));
    } else if (source.bind === undefined) give(source.default, { from: "default", layer: source.layer });
    else {
      const origin: Origin = { from: "bind", bind: source.bind, layer: source.layer };
      const need = source.bind.startsWith("caller:") ? undefined : needOf(tool, parameter, source.bind, source.layer);
      const known = need
        ? bindings.lookUp?.(need)
        : bindings.caller && { value: callerValue(source.bind, bindings.caller) };
      if (known && known.value === undefined && need?.from === "outermost")
        return rejection(CANNOT_CALL, `"${name}" is bound to ${source.bind}, which was left empty.`);
      if (known) give(known.value, origin);
      else if (!need || !bindings.canAsk)
        return rejection(
          CANNOT_CALL,
          `"${name}" is bound to ${source.bind}, which has no value here, and nobody can be asked.`,
        );
      else if (isGraph && (need.from === "person" || bindings.deferAll))
        admitted.deferred.push({ ...need.field, name });
      else needs.push(need);
    }
  }
  return needs.length > 0 ? { outcome: "incomplete", needs } : admitted;
}

/** The completed call against the whole schema and all narrowing. */
function effectiveIssues(tool: ResolvedTool, { effective, deferred }: Admitted): Issue[] {
  const later = new Set(deferred.map(({ name }) => name));
  const issues = tool.parameters.flatMap((parameter): Issue[] => {
    const value = own(effective, parameter.name);
    if (later.has(parameter.name)) return [];
    const missing = parameter.required ? "A value is required." : undefined;
    const message =
      value === undefined ? missing : isNarrowed(parameter) ? narrowedValueProblem(parameter, value) : undefined;
    const mistyped =
      value !== undefined && tool.signature.fields ? argumentProblem(tool.signature, parameter.name, value) : undefined;
    return [message ?? mistyped].flatMap((problem) => (problem ? [{ path: [parameter.name], message: problem }] : []));
  });
  return tool.signature.fields || !tool.ruled ? issues : [...issues, ...schemaIssues(tool.signature.schema, effective)];
}

/** The one gate. Every call of every tool, whoever makes it, is admitted or rejected here. */
export function admitCall(tool: ResolvedTool, call: Call, bindings: Bindings = {}): Verdict {
  const unavailable = whyUnavailable(tool);
  if (unavailable) return unavailableTool(unavailable);
  if (!isObject(call.arguments)) return rejection("The arguments must be a JSON object.");
  if (nestsTooDeep(call.arguments)) return rejection(TOO_DEEP);

  const accepted = acceptedNames(tool, call);
  const sent = tool.signature.fields ? withCurrentNames(tool, call.arguments, accepted) : call.arguments;
  // A server might take `Owner` for a hidden `owner`, so a tool with rules takes only what was declared.
  const closed = tool.ruled || tool.signature.schema.additionalProperties === false;
  const unknown = Object.keys(sent).filter(
    (name) =>
      !accepted.has(name) &&
      (closed ? tool.ruled || !tool.signature.schema.patternProperties : propertiesOf(tool.signature).has(name)),
  );
  if (unknown.length > 0) return rejectUnknown(tool, call, unknown, accepted);

  const renamed = mapKeys(sent, (name) => accepted.get(name) ?? name);
  const checked = tool.signature.fields
    ? checkGraphArguments(tool, renamed, call, bindings)
    : { values: renamed, issues: checkOutsideArguments(tool, renamed) };
  if (checked.issues.length > 0) {
    const spelling = new Map([...accepted].map(([sentName, name]) => [name, sentName]));
    const issues = checked.issues.map(({ path, message }) => ({
      path: path.map((key, depth) => (depth === 0 ? (spelling.get(String(key)) ?? key) : key)),
      message,
    }));
    const message = `Invalid arguments. ${issues.map(formatIssue).join(" ")}`;
    return rejection(message, message, issues);
  }

  const verdict = inject(tool, checked.values, call, bindings);
  const issues = verdict.outcome === "admitted" ? effectiveIssues(tool, verdict) : [];
  if (issues.length === 0) return verdict;
  return rejection(
    "The tool does not accept this combination of arguments.",
    `With the hidden values added, the call does not fit the tool. ${issues.map(formatIssue).join(" ")}`,
  );
}
