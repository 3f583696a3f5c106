import type { Json, JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";

/** Whether a text that is not JSON says that it is an OpenAPI document. */
export function isOpenApiYaml(text: string): boolean {
  return !/^\s*[{[]/.test(text) && /^\uFEFF? *["']?(openapi|swagger)["']? *:/m.test(text);
}

export function isOpenApiDocument(value: Json): value is JsonObject {
  return isObject(value) && ("openapi" in value || "swagger" in value);
}
