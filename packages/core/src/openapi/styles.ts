// A parameter's value as text, in each of OpenAPI's styles.

import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import type { Styling } from "./operation.ts";

type Encode = (text: string) => string;

const DELIMITERS: Record<string, string> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };
export const STYLES = ["simple", "label", "matrix", "form", "deepObject", "json", ...Object.keys(DELIMITERS)];

export const percentEncode: Encode = (text) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

export const plainText = (value: Json): string => (typeof value === "string" ? value : stringifyJson(value));

const fieldsOf = (value: Json): [string, Json][] => Object.entries(value ?? {}).filter(([, field]) => field !== null);

/** Its items, or its keys and values in turn, between delimiters. */
function joined(value: Json, { style }: Styling, encode: Encode, usual = ","): string {
  if (style === "json") return encode(stringifyJson(value));
  const delimiter = DELIMITERS[style];
  const texts = (isObject(value) ? fieldsOf(value).flat() : [value].flat()).map(plainText);
  const separator = delimiter ? encode(delimiter) : usual;
  return texts.length > 0 && (isObject(value) || Array.isArray(value))
    ? between(texts.map(encode), separator)
    : texts.map(encode).join("");
}

/** Where a separator is not told from a value's own character, one value could pass for two. */
function between(texts: string[], separator: string): string {
  if (texts.some((text) => text.includes(separator)))
    throw new RangeError(
      `its items are separated by ${JSON.stringify(decodeURIComponent(separator))}, so none may hold that`,
    );
  return texts.join(separator);
}

function deepPairs(name: string, value: Json): [string, string][] {
  if (!isObject(value) && !Array.isArray(value)) return [[name, plainText(value)]];
  if (Object.keys(value).some((key) => /[[\]]/.test(key)))
    throw new RangeError("its keys are written in brackets, so none may hold one");
  return fieldsOf(value).flatMap(([key, field]) => deepPairs(`${name}[${key}]`, field));
}

/** The names and values that a query, a form or a cookie gets. */
export function pairsOf(name: string, value: Json, styling: Styling, encode: Encode): [string, string][] {
  const escaped = (pairs: [string, Json][]): [string, string][] =>
    pairs.map(([key, item]) => [encode(key), encode(plainText(item))]);
  if (styling.style === "deepObject") return escaped(deepPairs(name, value));
  if (styling.explode && styling.style !== "json") {
    if (Array.isArray(value)) return escaped(value.map((item) => [name, item]));
    if (isObject(value)) return escaped(fieldsOf(value));
  }
  return [[encode(name), joined(value, styling, encode)]];
}

/** The text that a place in a path, or a header, gets. */
export function textIn(name: string, value: Json, styling: Styling, encode: Encode): string {
  const { style, explode } = styling;
  if (style === "matrix")
    return pairsOf(name, value, styling, encode)
      .map(([key, text]) => (text === "" ? `;${key}` : `;${key}=${text}`))
      .join("");
  const [lead, separator] = style === "label" ? [".", explode ? "." : ","] : ["", ","];
  if (explode && isObject(value) && style !== "json")
    return (
      lead +
      between(
        pairsOf(name, value, styling, encode).map((pair) => pair.join("=")),
        separator,
      )
    );
  return lead + joined(value, styling, encode, separator);
}
