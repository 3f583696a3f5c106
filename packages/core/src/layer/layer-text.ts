import { parse, stringify, TomlError } from "smol-toml";
import * as z from "zod";
import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { isLongNumber, numberOfDigits, stringifyJson } from "../common/long-number.ts";
import { parseJson } from "../common/parse-json.ts";
import { parseWith } from "../common/parse-with.ts";
import type { Layer } from "./layer.ts";
import { layerSchema } from "./layer-schema.ts";
import { datesAsTyped } from "./toml-dates.ts";

function hintFor(unreadLine: string): string {
  if (/[“”„‘’]/.test(unreadLine)) return ' It has curly quotes, and only straight ones (") enclose a text.';
  return /^\s*\[[^"'\]]*[/*]/.test(unreadLine) ? ' An id with / or * needs quotes, as in [tools."github/*"].' : "";
}

const TOML_FLOAT = /(?<![\w.+-])[+-]?\d[\d_]*(?:\.[\d_]+)?(?:e[+-]?[\d_]+)?/gi;

/** TOML's own floats are rounded as they are read. These are the numbers in a text that this would change, as read. */
function roundedFloats(text: string): Map<number, string> {
  const spellings = (text.match(TOML_FLOAT) ?? []).map((spelled) => spelled.replace(/^\+|_/g, ""));
  return new Map(
    spellings.filter((digits) => isLongNumber(numberOfDigits(digits))).map((digits) => [Number(digits), digits]),
  );
}

export function parseToml(text: string): Json {
  const rounded = roundedFloats(text);
  const asTyped = datesAsTyped(text);
  const asJson = function (this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (this[key] instanceof Date) return asTyped(key, this[key]);
    if (typeof value === "bigint") return numberOfDigits(String(value));
    if (typeof value !== "number" || (Number.isFinite(value) && !rounded.has(value))) return value;
    throw new SlotworkError(
      "invalid",
      `${key} = ${rounded.get(value) ?? value} cannot be kept as a number. Put it in quotes as text, or write it as JSON.`,
    );
  };
  try {
    return JSON.parse(JSON.stringify(parse(text, { integersAsBigInt: "asNeeded" }), asJson));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const hint = hintFor(text.split("\n")[error.line - 1] ?? "");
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

/** TOML, or JSON where the layer holds a null or a long number, which TOML cannot say. */
export function printLayerText(layer: Layer): string {
  if (Object.keys(layer.tools ?? {}).length === 0) return "";
  const needsJson = (value: unknown): boolean =>
    value === null || isLongNumber(value) || (typeof value === "object" && Object.values(value).some(needsJson));
  return needsJson(layer) ? stringifyJson(layer, 2) : stringify(layer);
}

/** A layer in a request: its value, or the text of its file. */
export const layerInputSchema = z.preprocess(
  (layer: Layer | string) => (typeof layer === "string" ? parseLayerText(layer) : layer),
  layerSchema,
);
