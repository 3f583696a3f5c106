import { z } from "zod";
import type { JsonObject } from "../common/json.ts";
import { graphDocumentSchema } from "../graph/document.ts";
import { layerSchema } from "../visibility/layer.ts";

/** JSON Schemas of the graph and layer formats, for editors' completion. */
export function formatSchemas(): Record<"graph" | "layer", JsonObject> {
  const describe = (title: string, schema: z.ZodType): JsonObject =>
    ({
      title,
      ...z.toJSONSchema(schema, { io: "input", unrepresentable: "any", reused: "ref" }),
    }) as unknown as JsonObject;
  return { graph: describe("Slotwork graph", graphDocumentSchema), layer: describe("Slotwork layer", layerSchema) };
}
