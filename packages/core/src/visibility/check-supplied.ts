import type { Issue } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { own } from "../common/json.ts";
import type { Field } from "../parameter/metadata.ts";
import { itemField } from "../parameter/metadata.ts";
import { mayHoldFile, takesText } from "../parameter/parameter-kinds.ts";
import type { TypedValue } from "../parameter/read-number.ts";
import { valueProblem } from "../parameter/values.ts";
import { schemaIssues } from "../schema/validate.ts";
import { argumentField } from "../signature/parameters.ts";
import type { Signature } from "../signature/signature.ts";
import type { Spelling } from "./inside.ts";
import { narrowingIssues, visiblePart } from "./inside.ts";
import type { ResolvedTool } from "./resolve.ts";
import { narrowedValueProblem } from "./resolve-narrowing.ts";
import type { ResolvedParameter } from "./resolved-parameter.ts";
import { isRequiredOfCaller } from "./resolved-parameter.ts";
import type { Bindings, Call } from "./verdict.ts";
import { visibleSchema } from "./visible-schema.ts";

export function narrowedField(signature: Signature, parameter: ResolvedParameter): Field {
  const field = argumentField(signature, parameter.name);
  const narrowing = parameter.narrowsItems && !field.list ? {} : parameter.narrowing;
  const narrowed = { ...field, ...narrowing, required: parameter.required };
  if (parameter.description !== undefined) narrowed.description = parameter.description;
  // The tool's own example may hold what is hidden inside it.
  if (narrowed.sample !== undefined && (parameter.inside || narrowedValueProblem(parameter, narrowed.sample)))
    delete narrowed.sample;
  return narrowed;
}

/** What a person may give. One with a default is not required of them. */
export function inputFields(tool: ResolvedTool): Field[] {
  return tool.parameters
    .filter(({ enabled }) => enabled)
    .map((parameter) => ({
      ...narrowedField(tool.signature, parameter),
      required: isRequiredOfCaller(parameter),
      ...(parameter.source &&
        "default" in parameter.source && { default: visiblePart(parameter, parameter.source.default) }),
    }));
}

function fromHandle(field: Field, value: Json, bindings: Bindings): TypedValue {
  if (field.list) {
    if (!Array.isArray(value)) return { value };
    const items = value.map((item) => fromHandle(itemField(field), item, bindings));
    return (
      items.find(({ problem }) => problem) ?? { value: items.map((item) => ("value" in item ? item.value : null)) }
    );
  }
  const file = typeof value === "string" ? bindings.file?.(value) : undefined;
  if (file) return { value: file };
  return takesText(field.type) && typeof value === "string"
    ? { value }
    : { problem: "Expected the handle of a file from this conversation." };
}

/** Checks a graph's arguments as fields, and puts files in the place of their handles. */
export function checkGraphArguments(
  tool: ResolvedTool,
  supplied: JsonObject,
  call: Call,
  bindings: Bindings,
): { values: JsonObject; issues: Issue[] } {
  const values = { ...supplied };
  const issues: Issue[] = [];
  for (const parameter of tool.parameters.filter(({ enabled }) => enabled)) {
    const field = narrowedField(tool.signature, parameter);
    const given = own(supplied, field.name);
    if (given === undefined) {
      if (call.by === "model" && isRequiredOfCaller(parameter))
        issues.push({ path: [field.name], message: "A value is required." });
      continue;
    }
    const read = call.by === "model" && mayHoldFile(field.type) ? fromHandle(field, given, bindings) : { value: given };
    const problem = read.problem ?? valueProblem(field, read.value);
    if (problem) issues.push({ path: [field.name], message: problem });
    else if (read.problem === undefined) values[field.name] = read.value;
  }
  return { values, issues };
}

const MOST_ISSUES = 20;

/**
 * Checks another tool's arguments against what was declared, so that no issue can name anything hidden. `sent` has its
 * nested keys as the caller spelled them, and `supplied` as the tool does.
 */
export function checkOutsideArguments(
  tool: ResolvedTool,
  sent: JsonObject,
  supplied: JsonObject,
  spell: Spelling,
): Issue[] {
  const defaults = tool.parameters.flatMap((parameter) => {
    const { name, enabled, source } = parameter;
    return enabled && source && source.bind === undefined
      ? [[name, visiblePart(parameter, source.default, spell)]]
      : [];
  });
  const issues = schemaIssues(visibleSchema(tool, spell), { ...Object.fromEntries(defaults), ...sent });
  if (issues.length > 0) return issues;
  return tool.parameters
    .flatMap((parameter) => narrowingIssues(parameter, own(supplied, parameter.name), [parameter.name], { spell }))
    .slice(0, MOST_ISSUES);
}
