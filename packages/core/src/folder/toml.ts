import equal from "fast-deep-equal";
import { stringify } from "smol-toml";
import { isLongNumber, stringifyJson } from "../common/long-number.ts";
import { parseJson } from "../common/parse-json.ts";
import { parseToml } from "../layer/layer-text.ts";

const hasLongNumber = (value: unknown): boolean =>
  isLongNumber(value) || (typeof value === "object" && Object.values(value ?? {}).some(hasLongNumber));

function fitsToml(value: unknown): boolean {
  try {
    return !hasLongNumber(value) && equal(parseToml(stringify({ value })), { value });
  } catch {
    return false;
  }
}

/** TOML cannot say a null or a long number, so a table that holds one is written as the text of its JSON. */
export function tableOrJson<T>(table: T): T | string {
  return table === undefined || fitsToml(table) ? table : stringifyJson(table);
}

export const readTableOrJson = (given: unknown): unknown => (typeof given === "string" ? parseJson(given) : given);

export function printToml(value: object): string {
  const text = stringify(value).trim();
  return text && `${text}\n`;
}
