import { filterKeys } from "../common/json.ts";
import { filesIn } from "../parameter/files.ts";
import type { Narrowing } from "../parameter/metadata.ts";
import { narrowingProblem } from "../parameter/values.ts";
import { removeProperties } from "../schema/remove-properties.ts";
import { mapBranches } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { jsonTypeOf, omitKeywords, pruneDefinitions, schemaMap, stringList, typesOf } from "../schema/walk.ts";
import { propertiesOf } from "../signature/parameters.ts";
import type { ResolvedTool } from "./resolve.ts";
import type { ResolvedParameter } from "./resolve-parameter.ts";
import { isNarrowed } from "./resolve-parameter.ts";

function narrowSchema(schema: Schema, root: Schema, narrowing: Narrowing): Schema {
  const notes = filterKeys(schema, (keyword) => ["title", "description", "x-mcp-header"].includes(keyword));
  if (narrowing.enum) {
    const types = [...new Set(narrowing.enum.map(jsonTypeOf))];
    const type =
      types.length === 1 && types[0] === "number" && schema.type === "integer"
        ? "integer"
        : types.length === 1
          ? (types[0] ?? types)
          : types;
    return { type, ...notes, ...narrowing };
  }
  const type = typesOf(schema, root).has("number") ? "number" : "integer";
  const members = Array.isArray(schema.enum)
    ? { enum: schema.enum.filter((member) => !narrowingProblem(narrowing, member)) }
    : undefined;
  return { ...omitKeywords(schema, ["default", "examples"]), type, ...members, ...narrowing };
}

function parameterSchema(schema: Schema, root: Schema, parameter: ResolvedParameter): Schema {
  let result = schema;
  if (parameter.narrowsItems) {
    const kept = filterKeys(schema, (keyword) => ["title", "description", "maxItems", "uniqueItems"].includes(keyword));
    result = { type: "array", ...kept, items: narrowSchema({}, root, parameter.narrowing), minItems: 1 };
  } else if (isNarrowed(parameter)) result = narrowSchema(schema, root, parameter.narrowing);
  if (parameter.description !== undefined) result = { ...result, description: parameter.description };
  const fixed = parameter.source?.bind === undefined ? parameter.source?.default : undefined;
  return fixed === undefined || filesIn(fixed).length > 0 ? result : { ...result, default: fixed };
}

function withoutRequired(schema: Schema, names: ReadonlySet<string>): Schema {
  const node = mapBranches(schema, (branch, keyword) =>
    ["allOf", "then", "else"].includes(keyword) ? withoutRequired(branch, names) : branch,
  );
  return "required" in node
    ? { ...node, required: stringList(node.required).filter((name) => !names.has(name)) }
    : node;
}

function build(tool: ResolvedTool): Schema {
  const whole = tool.signature.schema;
  if (!tool.ruled) return whole;
  const visible = tool.parameters.filter((parameter) => parameter.enabled);
  const hidden = new Set(tool.parameters.filter((parameter) => !parameter.enabled).map(({ name }) => name));
  const schema = withoutRequired(
    removeProperties(whole, hidden),
    new Set(visible.filter(({ source }) => source).map(({ name }) => name)),
  );
  const declared = propertiesOf(tool.signature);
  const properties = visible.map((parameter) => [
    parameter.name,
    parameterSchema(declared.get(parameter.name) ?? {}, whole, parameter),
  ]);
  const required = [
    ...new Set([...stringList(schema.required), ...visible.filter(isRequiredOfCaller).map(({ name }) => name)]),
  ];
  return pruneDefinitions({
    ...omitKeywords(schema, ["patternProperties", "unevaluatedProperties"]),
    properties: Object.fromEntries(properties),
    ...(required.length > 0 ? { required } : {}),
    additionalProperties: false,
    $defs: schemaMap(whole, "$defs"),
  });
}

export function isRequiredOfCaller(parameter: ResolvedParameter): boolean {
  return parameter.enabled && parameter.required && !parameter.source;
}

const visibleSchemas = new WeakMap<ResolvedTool, Schema>();

/** The schema of what a caller may supply, under the parameters' original names. */
export function visibleSchema(tool: ResolvedTool): Schema {
  const schema = visibleSchemas.get(tool) ?? build(tool);
  visibleSchemas.set(tool, schema);
  return schema;
}
