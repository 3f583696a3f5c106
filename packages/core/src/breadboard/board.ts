import * as z from "zod";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { coordinateSchema } from "../graph/step.ts";
import type { InlineFile } from "../parameter/file-value.ts";

const record = z.record(z.string(), z.custom<Json>());
const text = z.string().nullish();

const boardStepSchema = z.looseObject({
  id: z.string().min(1),
  type: z.string(),
  configuration: record.nullish(),
  metadata: z
    .looseObject({
      title: text,
      description: text,
      visual: z.looseObject({ x: coordinateSchema.nullish(), y: coordinateSchema.nullish() }).nullish(),
    })
    .nullish(),
});

const boardScopeSchema = z.looseObject({
  title: text,
  description: text,
  nodes: z.array(boardStepSchema),
  edges: z.array(z.looseObject({ from: z.string(), to: z.string(), out: text, in: text })).nullish(),
  metadata: z.looseObject({ parameters: z.record(z.string(), record).nullish() }).nullish(),
  assets: z
    .record(z.string(), z.looseObject({ data: z.custom<Json>().optional(), metadata: record.nullish() }))
    .nullish(),
});

export const boardSchema = boardScopeSchema.extend({ graphs: z.record(z.string(), boardScopeSchema).nullish() });

export type BoardScope = z.infer<typeof boardScopeSchema>;
export type BoardStep = z.infer<typeof boardStepSchema>;

/** Boards have no format version, so they are known by their step types and by the ports on their edges. */
export function looksLikeBoard(value: JsonObject): boolean {
  if ("formatVersion" in value) return false;
  const items = (list: Json | undefined): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);
  return [value, ...Object.values(isObject(value.graphs) ? value.graphs : {}).filter(isObject)].some(
    (scope) =>
      items(scope.nodes).some(({ type }) => typeof type === "string" && /[#/.]|^(input|output|content)$/.test(type)) ||
      items(scope.edges).some((edge) => "out" in edge) ||
      (items(scope.nodes).length === 0 && "version" in scope),
  );
}

/** The parts of a content, of a list of contents, or of a bare string. */
export function contentParts(content: Json | undefined): JsonObject[] {
  if (typeof content === "string") return [{ text: content }];
  if (Array.isArray(content)) return content.flatMap(contentParts);
  return isObject(content) && Array.isArray(content.parts) ? content.parts.filter(isObject) : [];
}

export function inlineFileOf(part: JsonObject, name: string): InlineFile | undefined {
  const { mimeType, data } = isObject(part.inlineData) ? part.inlineData : ({} as JsonObject);
  return typeof mimeType === "string" && typeof data === "string"
    ? { name: truncate(name, 255), mediaType: mimeType, data }
    : undefined;
}

/** A part as text. A link stands in for bytes that the board does not hold. */
export function textOfPart(part: JsonObject): string {
  if (typeof part.text === "string") return part.text;
  if (part.json !== undefined) return stringifyJson(part.json);
  const link = isObject(part.fileData)
    ? part.fileData.fileUri
    : isObject(part.storedData)
      ? part.storedData.handle
      : undefined;
  return typeof link === "string" ? link : "";
}
