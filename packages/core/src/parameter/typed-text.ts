import type { Json } from "../common/json.ts";
import { digitsOf, isJsonNumber, stringifyJson } from "../common/long-number.ts";
import type { Field } from "./metadata.ts";
import { PARAMETER_KINDS } from "./parameter-kinds.ts";
import type { TypedValue } from "./read-number.ts";
import { valueProblem } from "./values.ts";

/** Reads what a person typed as a value of the field's type. */
export function readTypedText(field: Field, text: string): TypedValue {
  const result = PARAMETER_KINDS[field.type].read(field, text);
  const problem = result.problem ?? valueProblem(field, result.value);
  return problem === undefined ? result : { problem };
}

/** The reverse of `readTypedText`, for placeholders and for editing. */
export function printTypedText(field: Pick<Field, "type">, value: Json | undefined): string {
  if (value === undefined) return "";
  return typeof value === "string" && field.type !== "json" ? value : stringifyJson(value);
}

/** A typed number as it is read, if that is spelled otherwise: `25` for `25.000`. */
export function numberAsRead(text: string, value: Json | undefined): string | undefined {
  return isJsonNumber(value) && digitsOf(value) !== text.trim() ? digitsOf(value) : undefined;
}
