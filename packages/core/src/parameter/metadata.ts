import * as z from "zod";
import type { Json } from "../common/json.ts";
import { jsonSchema, mapKeys, withoutUndefined } from "../common/json.ts";
import { isLongNumber } from "../common/long-number.ts";
import { closedObject } from "../common/parse-with.ts";

export const PARAMETER_TYPES = [
  "text",
  "number",
  "boolean",
  "date",
  "choice",
  "json",
  "image",
  "audio",
  "video",
  "file",
  "any",
] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

/** How a file reaches a model: as its extracted text, or as it is. Left out, as it is where the model takes that. */
export const FILE_READINGS = ["text", "native"] as const;
export type FileReading = (typeof FILE_READINGS)[number];

export const boundSchema = z.number({
  error: ({ input }) =>
    isLongNumber(input) ? "A bound with this many digits would be rounded. Give one of at most 15." : undefined,
});

export const parameterMetadataSchema = closedObject({
  title: z.string().optional(),
  description: z.string().optional(),
  type: z.enum(PARAMETER_TYPES).optional(),
  choices: z.array(z.string()).optional(),
  sample: jsonSchema.optional(),
  default: jsonSchema.optional(),
  required: z.boolean().optional(),
  enabled: z.boolean().optional(),
  list: z.boolean().optional(),
  integer: z.boolean().optional(),
  minimum: boundSchema.optional(),
  maximum: boundSchema.optional(),
  read: z.enum(FILE_READINGS).optional(),
  /** Rules, callers and headings that use one of these still find it. */
  formerNames: z.array(z.string().min(1).normalize("NFC")).max(100).optional(),
});
export type ParameterMetadata = z.infer<typeof parameterMetadataSchema>;

/** What a layer has narrowed a value to. */
export interface Narrowing {
  enum?: Json[];
  minimum?: number;
  maximum?: number;
  /** It must match every one. */
  patterns?: string[];
  maxLength?: number;
  maxItems?: number;
  /** Folders or addresses. It must lie inside one. */
  under?: string[];
}

/** One value that someone can be asked for: all that a form, the API or the terminal needs to check it. */
export interface Field extends Narrowing {
  name: string;
  title: string;
  description?: string;
  type: ParameterType;
  choices?: string[];
  integer?: boolean;
  /** Its value is a list. The type, the choices and the bounds are then those of each item. */
  list?: boolean;
  formerNames?: string[];
  sample?: Json;
  /** What it gets if it is left out. */
  default?: Json;
  required: boolean;
}

export function fieldOf(name: string, metadata: ParameterMetadata | undefined, fallbackTitle = name): Field {
  const { type = "text", list, integer, minimum, maximum, formerNames } = metadata ?? {};
  return {
    name,
    title: metadata?.title || fallbackTitle,
    type,
    required: metadata?.required ?? true,
    ...(metadata?.description ? { description: metadata.description } : {}),
    ...(type === "choice" ? { choices: [...new Set(metadata?.choices)] } : {}),
    ...(type === "number" ? withoutUndefined({ integer, minimum, maximum }) : {}),
    ...(list ? { list } : {}),
    ...(formerNames?.length ? { formerNames } : {}),
    ...(metadata?.sample === undefined ? {} : { sample: metadata.sample }),
  };
}

/** What each value of a list must fit. */
export function itemField({ list: _list, sample: _sample, maxItems: _maxItems, ...field }: Field): Field {
  return { ...field, required: true };
}

/** The field that has a name, or once had it. */
export function findField(fields: readonly Field[], name: string): Field | undefined {
  return fields.find((field) => field.name === name) ?? fields.find((field) => field.formerNames?.includes(name));
}

/** What was given under a parameter's former name goes under its present one, unless that has a value too. */
export function byCurrentNames<T>(
  fields: readonly Field[],
  byName: Record<string, T> | undefined,
): Record<string, T> | undefined {
  if (!byName) return undefined;
  const taken = new Set(Object.keys(byName));
  return mapKeys(byName, (name) => {
    const current = findField(fields, name)?.name ?? name;
    if (taken.has(current)) return name;
    taken.add(current);
    return current;
  });
}
