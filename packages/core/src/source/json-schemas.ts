import * as z from "zod";
import type { JsonObject } from "../common/json.ts";
import { graphDocumentSchema } from "../graph/document.ts";
import { layerSchema } from "../layer/layer-schema.ts";
import type { Schema } from "../schema/walk.ts";
import { rewriteSchema } from "../schema/walk.ts";

/** zod describes a preprocessed value as it is afterwards, so the short forms that it takes are added here. */
function withShorthand({ shorthand, ...node }: Schema): Schema {
  return shorthand ? { anyOf: [{ enum: shorthand }, node] } : node;
}

/** JSON Schemas of the graph and layer formats, for editors' completion. */
export function formatSchemas(): Record<"graph" | "layer", JsonObject> {
  const describe = (title: string, schema: z.ZodType): JsonObject =>
    rewriteSchema(
      { title, ...z.toJSONSchema(schema, { io: "input", unrepresentable: "any", reused: "ref" }) } as unknown as Schema,
      withShorthand,
    );
  return { graph: describe("Slotwork graph", graphDocumentSchema), layer: describe("Slotwork layer", layerSchema) };
}
