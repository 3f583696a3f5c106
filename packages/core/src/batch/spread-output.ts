import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { isFileRef } from "../parameter/file-value.ts";
import { printTypedText } from "../parameter/typed-text.ts";
import type { Part } from "../template/content.ts";
import { dataOfParts } from "../template/pick-field.ts";

function cellsOf(value: Json, heading: string): [string, string][] {
  if (isFileRef(value)) return [[heading, `[${value.name}]`]];
  if (!isObject(value)) return [[heading, value === null ? "" : printTypedText({ type: "text" }, value)]];
  // A key with a point in it must not take the column of a nested field.
  return Object.entries(value).flatMap(([key, child]) =>
    cellsOf(child, key.includes(".") ? `${heading}["${key}"]` : `${heading}.${key}`),
  );
}

/** A JSON output as cells by heading, such as `output.customer.name`. A list stays in one cell. */
export function spreadOutput(output: readonly Part[]): Record<string, string> | undefined {
  const data = dataOfParts(output);
  return isObject(data) && !isFileRef(data) ? Object.fromEntries(cellsOf(data, "output")) : undefined;
}
