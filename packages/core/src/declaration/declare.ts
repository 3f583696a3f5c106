import { isSlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject, mapValues } from "../common/json.ts";
import { renameProperties } from "../schema/remove-properties.ts";
import type { Schema } from "../schema/walk.ts";
import { schemaMap } from "../schema/walk.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import { visibleSchema } from "../visibility/visible-schema.ts";
import type { DeclarationFormat } from "./formats.ts";
import { geminiSchema } from "./gemini.ts";
import { parameterNames, toolNames } from "./names.ts";
import { appendDescription, portableSchema } from "./portable.ts";
import type { StrictBudget } from "./strict.ts";
import { anthropicBudget, anthropicStrict, NotStrict, openAiStrict } from "./strict.ts";

/** One tool as a model is told of it, with all that is needed to read its calls. */
export interface Declared {
  id: string;
  name: string;
  /** Each declared parameter name, with the original name. */
  names: Record<string, string>;
  /** Whether optional parameters were declared as nullable. */
  nullable: boolean;
  /** In the provider's own shape. */
  declaration: JsonObject;
}

export interface ToolNote {
  id: string;
  message: string;
}

export interface Declarations {
  declared: Declared[];
  /** Tools that were left out, and why. */
  omitted: ToolNote[];
  /** Tools that were degraded, and how. */
  warnings: ToolNote[];
}

export interface DeclareOptions {
  format: DeclarationFormat;
  strict?: boolean;
}

const MOST_GEMINI_TOOLS = 512;

function namedSchema(tool: ResolvedTool, names: Map<string, string>): Schema {
  const visible = visibleSchema(tool);
  const aliased = tool.parameters.filter(
    ({ name, exposedName, enabled }) => enabled && names.get(name) !== exposedName,
  );
  const renamed = renameProperties(visible, new Map([...names].filter(([name, declared]) => name !== declared)));
  if (aliased.length === 0) return renamed;
  // An alias may say nothing, as for a name in another script, so the description carries the real one.
  const meanings = new Map(aliased.map(({ name, exposedName }) => [names.get(name), exposedName]));
  return {
    ...renamed,
    properties: mapValues(schemaMap(renamed, "properties"), (schema, name) =>
      meanings.has(name) && !schema.description ? appendDescription(schema, meanings.get(name)) : schema,
    ),
  };
}

function envelope(
  format: DeclarationFormat,
  name: string,
  description: string,
  schema: Schema,
  strict: boolean,
): JsonObject {
  const named = { name, ...(description || format === "gemini" ? { description: description || name } : {}) };
  switch (format) {
    case "openai":
      return { type: "function", function: { ...named, parameters: schema, strict } };
    case "openai-responses":
      return { type: "function", ...named, parameters: schema, strict };
    case "anthropic":
      return { ...named, input_schema: schema, ...(strict ? { strict } : {}) };
    case "gemini":
      return Object.keys(schemaMap(schema, "properties")).length > 0 || schema.additionalProperties
        ? { ...named, parametersJsonSchema: schema }
        : named;
    case "mcp":
      return { ...named, inputSchema: schema };
  }
}

function providerSchema(
  schema: Schema,
  { format, strict }: DeclareOptions,
  budget: StrictBudget,
  warn: (warning: string) => void,
): { schema: Schema; strict: boolean } {
  const portable = portableSchema(schema, warn);
  if (format === "gemini") return { schema: geminiSchema(portable, warn), strict: false };
  if (!strict) return { schema: portable, strict: false };
  try {
    return {
      schema: format === "anthropic" ? anthropicStrict(portable, budget) : openAiStrict(portable),
      strict: true,
    };
  } catch (error) {
    if (!(error instanceof NotStrict) && !isSlotworkError(error)) throw error;
    warn(`It is declared non-strict: ${error.message.replace(/\.$/, "")}.`);
    return { schema: portable, strict: false };
  }
}

function declareTool(
  tool: ResolvedTool,
  name: string,
  options: DeclareOptions,
  budget: StrictBudget,
  warn: (warning: string) => void,
): Declared {
  const { format } = options;
  const names = parameterNames(tool, format);
  const named = namedSchema(tool, names);
  const passedThrough = tool.ruled ? undefined : tool.signature.published;
  const { schema, strict } =
    format === "mcp"
      ? { schema: passedThrough ?? { properties: {}, ...named }, strict: false }
      : providerSchema(named, options, budget, warn);
  return {
    id: tool.signature.id,
    name,
    names: Object.fromEntries([...names].map(([original, declared]) => [declared, original])),
    nullable: strict && format !== "anthropic",
    declaration: envelope(format, name, tool.description, schema, strict),
  };
}

/** Declares tools to one provider. A provider refuses a whole request over one tool, so each is handled by itself. */
export function declareTools(tools: readonly ResolvedTool[], options: DeclareOptions): Declarations {
  const result: Declarations = { declared: [], omitted: [], warnings: [] };
  const names = toolNames(tools, options.format);
  const budget = anthropicBudget();
  for (const tool of tools) {
    const { id, notes } = tool.signature;
    const full = options.format === "gemini" && result.declared.length === MOST_GEMINI_TOOLS;
    const unavailable = whyUnavailable(tool) ?? (full ? `Gemini takes at most ${MOST_GEMINI_TOOLS} tools.` : undefined);
    if (unavailable) {
      result.omitted.push({ id, message: unavailable });
      continue;
    }
    const warnings = new Set(notes);
    try {
      result.declared.push(declareTool(tool, names.get(id) ?? id, options, budget, (warning) => warnings.add(warning)));
      result.warnings.push(...[...warnings].map((message) => ({ id, message })));
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      result.omitted.push({ id, message: error.message });
    }
  }
  return result;
}

/** The value of a request's `tools` field. */
export function toolsField(
  declared: readonly Pick<Declared, "declaration">[],
  format: DeclarationFormat,
): JsonObject[] {
  const declarations = declared.map(({ declaration }) => declaration);
  return format === "gemini" && declarations.length > 0 ? [{ functionDeclarations: declarations }] : declarations;
}

/** The arguments' schema inside a declaration of any format. */
export function declaredSchema(declaration: JsonObject): Schema {
  const inner = isObject(declaration.function) ? declaration.function : declaration;
  return (
    [inner.parameters, inner.input_schema, inner.parametersJsonSchema, inner.inputSchema].find(isObject) ?? {
      type: "object",
      properties: {},
    }
  );
}
