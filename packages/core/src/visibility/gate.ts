import type { Issue, KeyPath } from "../common/errors.ts";
import { formatIssue, formatPath } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject, mapKeys, mapValues, nestsTooDeep, own, TOO_DEEP } from "../common/json.ts";
import { quoteList, truncate } from "../common/names.ts";
import { withPatternBudget } from "../common/patterns.ts";
import { describeLayer } from "../layer/layer.ts";
import { schemaIssues } from "../schema/validate.ts";
import { argumentProblem, currentName, propertiesOf } from "../signature/parameters.ts";
import { checkGraphArguments, checkOutsideArguments } from "./check-supplied.ts";
import { inject } from "./inject.ts";
import type { Spelling } from "./inside.ts";
import { asExposed, mapInside, narrowingIssues } from "./inside.ts";
import type { ResolvedTool } from "./resolve.ts";
import { whyUnavailable } from "./resolve.ts";
import type { ResolvedParameter } from "./resolved-parameter.ts";
import { keyOf } from "./resolved-parameter.ts";
import type { Admitted, Bindings, Call, Rejected, Verdict } from "./verdict.ts";
import { rejection, unavailableTool } from "./verdict.ts";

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

/** Keys of one object that its caller may not set. */
interface Unknown {
  /** Where the object is, as the caller spelled it. */
  path: KeyPath;
  keys: string[];
  accepted: string[];
}

/** The model is told the same of a hidden key as of one that never existed. */
function rejectUnknown({ path, keys, accepted }: Unknown, hidden: ResolvedParameter[]): Rejected {
  const told = keys.slice(0, MOST_NAMES_TOLD);
  const [holder, where] = path.length > 0 ? [formatPath(path), ` in ${formatPath(path)}`] : ["This tool", ""];
  const takes = accepted.length > 0 ? `${holder} takes: ${accepted.join(", ")}.` : `${holder} takes no arguments.`;
  const message = `Unknown argument${told.length > 1 ? "s" : ""} ${quoteList(told.map((name) => truncate(name, 100)))}${where}. ${takes}`;
  const reasons = hidden.map(({ name, settings }) => {
    const layer = settings.findLast((setting) => setting.field === "enabled" && setting.outcome === "applies")?.layer;
    return `"${name}" is hidden${layer ? ` by ${describeLayer(layer)}` : ""}, so it cannot be supplied.`;
  });
  const issues = told.map((name) => ({ path: [...path, name], message: `Unknown argument. ${takes}` }));
  return rejection(
    message,
    reasons.join(" ") || message,
    issues,
    hidden.map(({ name }) => name),
  );
}

/** Gives the nested keys their original names. An object with a rule inside it takes only what was declared. */
function readNested(
  tool: ResolvedTool,
  sent: JsonObject,
  accepted: Map<string, string>,
  spell: Spelling,
): { values: JsonObject; refused?: Rejected } {
  let first: Unknown | undefined;
  const hidden = new Set<ResolvedParameter>();
  const readKey: Parameters<typeof mapInside>[2] = (members, key, path) => {
    const member = members.find((candidate) => candidate.enabled && spell(candidate) === key);
    if (member) return [member, keyOf(member)];
    first ??= { path, keys: [], accepted: members.filter(({ enabled }) => enabled).map(spell) };
    if (first.path === path) first.keys.push(key);
    for (const other of members) if (!other.enabled && [keyOf(other), spell(other)].includes(key)) hidden.add(other);
    return undefined;
  };
  const holders = new Map(tool.parameters.filter(({ inside }) => inside).map((holder) => [holder.name, holder]));
  const values = mapValues(sent, (value, name) => {
    const holder = holders.get(accepted.get(name) ?? name);
    return holder ? mapInside(holder, value, readKey, [name]) : value;
  });
  return { values, refused: first && rejectUnknown(first, [...hidden]) };
}

/** The completed call against the whole schema and all narrowing. */
function effectiveIssues(tool: ResolvedTool, { effective, deferred }: Admitted): Issue[] {
  const later = new Set(deferred.map(({ name }) => name));
  const issues = tool.parameters.flatMap((parameter): Issue[] => {
    const { name } = parameter;
    const value = own(effective, name);
    if (later.has(name)) return [];
    const broken = narrowingIssues(parameter, value, [name], { isComplete: true }).slice(0, MOST_NAMES_TOLD);
    const mistyped = value !== undefined && tool.signature.fields && argumentProblem(tool.signature, name, value);
    return broken.length === 0 && mistyped ? [{ path: [name], message: mistyped }] : broken;
  });
  return tool.signature.fields || !tool.ruled ? issues : [...issues, ...schemaIssues(tool.signature.schema, effective)];
}

/** The one gate. Every call of every tool, whoever makes it, is admitted or rejected here. */
export function admitCall(tool: ResolvedTool, call: Call, bindings: Bindings = {}): Verdict {
  return withPatternBudget(() => judge(tool, call, bindings));
}

function judge(tool: ResolvedTool, call: Call, bindings: Bindings): Verdict {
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
  if (unknown.length > 0) {
    const meant = new Set(unknown.map((name) => own(call.names, name) ?? currentName(tool.signature, name)));
    return rejectUnknown(
      { path: [], keys: unknown, accepted: [...accepted.keys()] },
      tool.parameters.filter(
        ({ name, exposedName, enabled }) => !enabled && (meant.has(name) || meant.has(exposedName)),
      ),
    );
  }
  const spell = call.by === "model" ? asExposed : keyOf;
  const { values, refused } = readNested(tool, sent, accepted, spell);
  if (refused) return refused;

  const original = (name: string): string => accepted.get(name) ?? name;
  const renamed = mapKeys(values, original);
  const checked = tool.signature.fields
    ? checkGraphArguments(tool, renamed, call, bindings)
    : { values: renamed, issues: checkOutsideArguments(tool, mapKeys(sent, original), renamed, spell) };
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
