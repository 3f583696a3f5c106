import * as z from "zod";
import { isSlotworkError, SlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { sameWords } from "../common/names.ts";
import { parseWith } from "../common/parse-with.ts";
import { isCheckablePattern } from "../common/patterns.ts";
import { normalizeSchema } from "../schema/normalize.ts";
import { inlineTopLevelRefs } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { allSchemas, schemaMap, stringList } from "../schema/walk.ts";
import type { Signature } from "./signature.ts";

const toolDefinitionSchema = z.looseObject({
  name: z.string().min(1).max(256),
  title: z.string().nullish(),
  description: z.string().nullish(),
  inputSchema: z.custom<JsonObject>(isObject, "Expected a JSON Schema object."),
  outputSchema: z.custom<JsonObject>(isObject).optional().catch(undefined),
  annotations: z.looseObject({ readOnlyHint: z.boolean().optional().catch(undefined) }).nullish(),
});

export interface BrokenTool {
  id: string;
  reason: string;
}

export const repairNote = (repair: string): string => `Its schema was repaired: ${repair}.`;

function mendRoot(inputSchema: Schema, repairs: string[]): Schema {
  const inner = schemaMap(inputSchema, "properties") as Schema;
  if (inner.type === "object" && isObject(inner.properties)) {
    repairs.push('a whole schema stood where "properties" belongs, and was moved up');
    return inner;
  }
  if (inputSchema.type === "object") return inputSchema;
  if (inputSchema.type !== undefined && !stringList(inputSchema.type).some((type) => sameWords(type, "object"))) {
    throw new SlotworkError(
      "invalid",
      `Its arguments must be an object, and its schema says ${JSON.stringify(inputSchema.type)}.`,
    );
  }
  repairs.push('its root did not say "type": "object"');
  return { ...inputSchema, type: "object" };
}

/** Reads a tool in MCP's shape: `{name, description, inputSchema}`. Throws if it cannot be mended. */
export function signatureOfDefinition(definition: unknown, connection?: string): Signature {
  const tool = parseWith(toolDefinitionSchema, definition);
  const repairs: string[] = [];
  const normalized = normalizeSchema(mendRoot(tool.inputSchema, repairs));
  repairs.push(...normalized.repairs);
  const schema = inlineTopLevelRefs(normalized.schema);
  const unchecked = allSchemas(schema).some(
    (node) => typeof node.pattern === "string" && !isCheckablePattern(node.pattern),
  );
  return {
    id: connection ? `${connection}/${tool.name}` : tool.name,
    source: "mcp",
    title: tool.title || tool.name,
    description: tool.description ?? "",
    schema,
    published: repairs.length === 0 ? tool.inputSchema : undefined,
    ...(tool.outputSchema && { outputSchema: tool.outputSchema }),
    readOnly: tool.annotations?.readOnlyHint ?? false,
    notes: [
      ...repairs.map(repairNote),
      ...(unchecked ? ["A pattern with lookaround or backreferences is left for the tool itself to check."] : []),
    ],
  };
}

/** Reads a tool list. One broken tool never spoils the rest. */
export function signaturesOfToolList(
  definitions: readonly unknown[],
  connection?: string,
  check?: (definition: JsonObject) => void,
): { tools: Signature[]; broken: BrokenTool[] } {
  if (definitions.length > LIMITS.connectionTools) {
    throw new SlotworkError(
      "invalid",
      `A tool list may have at most ${LIMITS.connectionTools.toLocaleString("en")} tools.`,
    );
  }
  const tools = new Map<string, Signature>();
  const broken: BrokenTool[] = [];
  for (const [index, definition] of definitions.entries()) {
    try {
      const signature = signatureOfDefinition(definition, connection);
      check?.(definition as JsonObject);
      if (tools.has(signature.id)) broken.push({ id: signature.id, reason: "An earlier tool has the same name." });
      else tools.set(signature.id, signature);
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      const name = isObject(definition) && typeof definition.name === "string" ? definition.name : `tool ${index + 1}`;
      broken.push({ id: connection ? `${connection}/${name}` : name, reason: error.message });
    }
  }
  return { tools: [...tools.values()], broken };
}
