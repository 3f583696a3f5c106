import { parse as parseYaml } from "yaml";
import { messageOf, refuse } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, nestsTooDeep, own, TOO_DEEP } from "../common/json.ts";
import { numberOfDigits } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { parseJson } from "../common/parse-json.ts";
import { followReference } from "../schema/normalize.ts";
import { isOpenApiDocument } from "./recognise.ts";

/** Large documents repeat an anchor often. This still stops one whose aliases multiply each other. */
const MOST_ALIASES = 10_000;

export const objectAt = (value: Json | undefined, key: string): JsonObject => {
  const child = isObject(value) ? own(value, key) : undefined;
  return isObject(child) ? child : {};
};
export const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const textOf = (value: Json | undefined): string => (typeof value === "string" ? value.trim() : "");

function readYaml(text: string): Json {
  const exact = (_key: unknown, value: unknown): unknown =>
    typeof value === "bigint" ? numberOfDigits(String(value)) : value;
  try {
    const options = { schema: "core", merge: true, intAsBigInt: true, maxAliasCount: MOST_ALIASES } as const;
    return parseYaml(text, exact, { ...options, logLevel: "error" });
  } catch (error) {
    return refuse(`This is not valid YAML: ${messageOf(error).split("\n")[0]?.replace(/:$/, ".")}`);
  }
}

/** Reads a document in JSON or YAML, of Swagger 2.0 or OpenAPI 3. */
export function parseApiDocument(text: string): JsonObject {
  if (/^\s*</.test(text)) refuse("This is a web page. Give the document itself, which often ends in .json or .yaml.");
  const value = /^\s*([{[]|$)/.test(text) ? parseJson(text) : readYaml(text);
  if (nestsTooDeep(value)) refuse(TOO_DEEP);
  if (!isOpenApiDocument(value)) refuse('This is not an OpenAPI document: it has no "openapi" or "swagger" field.');
  const version = String(value.openapi ?? value.swagger);
  if (!/^(2(\.0)?|3(\.[01](\..*)?)?)$/.test(version))
    refuse(`Its version is ${truncate(version, 20)}. Slotwork reads Swagger 2.0 and OpenAPI 3.0 and 3.1.`);
  return value;
}

export function referredTo(document: JsonObject, ref: string): Json {
  const shown = truncate(ref, 100);
  if (!ref.startsWith("#"))
    refuse(`It refers to another document (${shown}), which is not fetched. Bundle the documents into one.`);
  return followReference(document, ref) ?? refuse(`Its reference ${shown} leads nowhere.`);
}

/** A parameter, a body, a response or a path, with its references followed. */
export function resolved(document: JsonObject, value: Json | undefined): JsonObject {
  const seen = new Set<string>();
  let node = isObject(value) ? value : {};
  while (typeof node.$ref === "string") {
    const { $ref, ...beside } = node;
    if (seen.has($ref)) refuse(`Its reference ${truncate($ref, 100)} leads to itself.`);
    seen.add($ref);
    const target = referredTo(document, $ref);
    node = { ...(isObject(target) && target), ...beside };
  }
  return node;
}
