import { parse, stringify, TomlError } from "smol-toml";
import { z } from "zod";
import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { parseJson } from "../common/parse-json.ts";
import { parseWith } from "../common/parse-with.ts";
import type { Layer } from "./layer.ts";
import { layerSchema } from "./layer.ts";

function parseToml(text: string): Json {
  try {
    // The round trip turns TOML dates into the strings that a tool would be sent.
    return JSON.parse(JSON.stringify(parse(text)));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const hint = /^\s*\[[^"'\]]*[/*]/.test(text.split("\n")[error.line - 1] ?? "")
      ? ' An id with / or * needs quotes, as in [tools."github/*"].'
      : "";
    throw new SlotworkError(
      "invalid",
      `This is not valid TOML at line ${error.line}, column ${error.column}: ${cause}.${hint}`,
    );
  }
}

/** Reads a layer written as TOML or as JSON. */
export function parseLayerText(source: string): Layer {
  const text = source.replace(/^\uFEFF/, "");
  const value = text.trimStart().startsWith("{") ? parseJson(text) : parseToml(text);
  if (isObject(value) && (Array.isArray(value.nodes) || Array.isArray(value.tools))) {
    throw new SlotworkError("invalid", `This is a ${value.nodes ? "graph" : "tool list"}, not a layer.`);
  }
  return parseWith(layerSchema, value);
}

/** TOML, or JSON where the layer holds a null, which TOML cannot say. */
export function printLayerText(layer: Layer): string {
  if (Object.keys(layer.tools ?? {}).length === 0) return "";
  const holdsNull = (value: unknown): boolean =>
    value === null || (typeof value === "object" && Object.values(value).some(holdsNull));
  return holdsNull(layer) ? JSON.stringify(layer, null, 2) : stringify(layer);
}

/** A layer in a request: its value, or the text of its file. */
export const layerInputSchema = z.preprocess(
  (layer: Layer | string) => (typeof layer === "string" ? parseLayerText(layer) : layer),
  layerSchema,
);
