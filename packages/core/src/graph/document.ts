import * as z from "zod";
import { mapKeys } from "../common/json.ts";
import type { Layer } from "../layer/layer.ts";
import { layerSchema } from "../layer/layer-schema.ts";
import { fileRefSchema, inlineFileSchema } from "../parameter/file-value.ts";
import type { ParameterMetadata } from "../parameter/metadata.ts";
import { parameterMetadataSchema } from "../parameter/metadata.ts";
import type { Case } from "./case.ts";
import { casesSchema } from "./case.ts";
import type { Step } from "./step.ts";
import { stepSchema } from "./step.ts";

/** The newest format. A document is written in the oldest that can hold it. */
export const GRAPH_FORMAT_VERSION = 2;
/** The id of the main graph among a document's scopes. */
export const MAIN_SCOPE = "";

export const graphNameSchema = z
  .string()
  .regex(/^[\p{L}\p{M}\p{N}_.-]{1,128}$/u, "A name has up to 128 letters, digits, _, . and -.");

export const edgeSchema = z.looseObject({
  from: z.string(),
  to: z.string(),
  route: z.string().optional(),
  /** It is taken if its step fails, and only then. */
  on: z.literal("error").optional(),
});

const assetSchema = z.looseObject({
  title: z.string().optional(),
  value: z.union([z.string(), fileRefSchema, inlineFileSchema], { error: "An asset's value is text or a file." }),
});

const scopeShape = {
  name: graphNameSchema.optional(),
  title: z.string().default(""),
  description: z.string().default(""),
  nodes: z.array(stepSchema),
  edges: z.array(edgeSchema).default([]),
  metadata: z
    .looseObject({
      parameters: z
        .record(z.string().min(1), parameterMetadataSchema)
        .overwrite((parameters) => mapKeys(parameters, (name) => name.normalize("NFC")))
        .prefault({}),
      layer: layerSchema.optional(),
    })
    .prefault({}),
};

const assetsSchema = z.record(z.string(), assetSchema);

const subgraphSchema = z.looseObject({
  ...scopeShape,
  assets: assetsSchema.optional(),
  graphs: z
    .record(z.string(), z.never({ error: "Subgraphs do not nest. Put this one in the document's own `graphs`." }))
    .optional(),
});

export const graphDocumentSchema = z.looseObject({
  formatVersion: z.literal([1, GRAPH_FORMAT_VERSION]).default(1),
  ...scopeShape,
  graphs: z.record(z.string().min(1), subgraphSchema).prefault({}),
  assets: assetsSchema.prefault({}),
  cases: casesSchema.optional(),
});

export type Edge = z.infer<typeof edgeSchema>;
export type Asset = z.infer<typeof assetSchema>;

/** The main graph or one subgraph: the unit that parameters belong to. */
export interface Scope {
  name: string;
  title: string;
  description: string;
  nodes: Step[];
  edges: Edge[];
  metadata: { parameters: Record<string, ParameterMetadata>; layer?: Layer; [key: string]: unknown };
  assets?: Record<string, Asset>;
}

/** Treated as immutable: what is derived from a document is cached by its identity. */
export interface GraphDocument extends Scope {
  formatVersion: 1 | typeof GRAPH_FORMAT_VERSION;
  graphs: Record<string, Scope>;
  assets: Record<string, Asset>;
  cases?: Case[];
}
