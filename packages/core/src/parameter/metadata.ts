import { z } from "zod";
import type { Json } from "../common/json.ts";
import { jsonSchema } from "../common/json.ts";
import { closedObject } from "../common/parse-with.ts";

export const PARAMETER_TYPES = [
  "text",
  "number",
  "boolean",
  "choice",
  "json",
  "image",
  "audio",
  "video",
  "file",
  "any",
] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

export const parameterMetadataSchema = closedObject({
  title: z.string().optional(),
  description: z.string().optional(),
  type: z.enum(PARAMETER_TYPES).optional(),
  choices: z.array(z.string()).optional(),
  sample: jsonSchema.optional(),
  default: jsonSchema.optional(),
  required: z.boolean().optional(),
  enabled: z.boolean().optional(),
});
export type ParameterMetadata = z.infer<typeof parameterMetadataSchema>;

/** What a layer has narrowed a value to. */
export interface Narrowing {
  enum?: Json[];
  minimum?: number;
  maximum?: number;
}

/** One value that someone can be asked for: all that a form, the API or the terminal needs to check it. */
export interface Field extends Narrowing {
  name: string;
  title: string;
  description?: string;
  type: ParameterType;
  choices?: string[];
  integer?: boolean;
  sample?: Json;
  required: boolean;
}

export function fieldOf(name: string, metadata: ParameterMetadata | undefined, fallbackTitle = name): Field {
  const type = metadata?.type ?? "text";
  return {
    name,
    title: metadata?.title || fallbackTitle,
    type,
    required: metadata?.required ?? true,
    ...(metadata?.description ? { description: metadata.description } : {}),
    ...(type === "choice" ? { choices: [...new Set(metadata?.choices)] } : {}),
    ...(metadata?.sample === undefined ? {} : { sample: metadata.sample }),
  };
}
