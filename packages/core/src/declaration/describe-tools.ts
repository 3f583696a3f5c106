import type { JsonObject } from "../common/json.ts";
import { own } from "../common/json.ts";
import { isFileRef, isInlineFile } from "../parameter/file-value.ts";
import { requiredNames, topLevelProperties } from "../schema/top-level.ts";
import { narrowedField } from "../visibility/check-supplied.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import { visibleSchema } from "../visibility/visible-schema.ts";
import type { Declared } from "./declare.ts";

/** A tool's visible parameters with their samples, under the names that the model was given. */
export function visibleSamples(tool: ResolvedTool, names: Record<string, string>): JsonObject {
  const parameters = new Map(
    tool.parameters.filter(({ enabled }) => enabled).map((parameter) => [parameter.name, parameter]),
  );
  return Object.fromEntries(
    Object.entries(names).flatMap(([declared, name]) => {
      const parameter = parameters.get(name);
      const sample = parameter && narrowedField(tool.signature, parameter).sample;
      return sample === undefined ? [] : [[declared, sample]];
    }),
  );
}

function describeTool(tool: ResolvedTool, declared: Pick<Declared, "name" | "names">): JsonObject {
  const schema = visibleSchema(tool);
  const properties = topLevelProperties(schema);
  const required = requiredNames(schema);
  const samples = visibleSamples(tool, declared.names);
  const parameters = Object.entries(declared.names).flatMap(([declaredName, name]) => {
    const sample = own(samples, declaredName);
    const shown = sample === undefined || isFileRef(sample) || isInlineFile(sample) ? undefined : { sample };
    return properties.has(name)
      ? [{ name: declaredName, required: required.has(name), schema: properties.get(name) ?? {}, ...shown }]
      : [];
  });
  // A layer's description replaces all of the tool's own words, the long ones too.
  const details = tool.description === tool.signature.description ? tool.signature.details : undefined;
  return {
    name: declared.name,
    description: [tool.description, details].filter(Boolean).join("\n\n"),
    parameters,
    ...(schema.$defs ? { $defs: schema.$defs } : {}),
  };
}

/** The result of `describe_tools`. A tool that is unavailable reads the same as one that never existed. */
export function describeTools(
  wanted: readonly string[],
  offered: readonly { tool: ResolvedTool; declared: Pick<Declared, "name" | "names"> }[],
): JsonObject {
  return {
    tools: [...new Set(wanted)].map((name) => {
      const found = offered.find(({ tool, declared }) => declared.name === name && !whyUnavailable(tool));
      return found ? describeTool(found.tool, found.declared) : { name, error: "There is no such tool." };
    }),
  };
}
