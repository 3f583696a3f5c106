import type { Json } from "../common/json.ts";
import { digitsOf, isJsonNumber, stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { tryParseJson } from "../common/parse-json.ts";
import type { Field } from "./metadata.ts";
import { itemField } from "./metadata.ts";
import { PARAMETER_KINDS, takesText } from "./parameter-kinds.ts";
import { dateInWords, isDate } from "./read-date.ts";
import type { TypedValue } from "./read-number.ts";
import { readNumber } from "./read-number.ts";
import { valueProblem } from "./values.ts";

type ReadItem = (field: Field, text: string) => TypedValue;

const ONE_OR_SEVERAL = /^-?\d+([, ]\d+)+$/;

const readAsItsType: ReadItem = (field, text) => PARAMETER_KINDS[field.type].read(field, text);

/** A list's items as they were typed: one on each line. Where the type leaves no doubt, `;` or `,` parts them too. */
export function typedItems(field: Field, text: string): string[] {
  const each = itemField(field);
  const split = (line: string): string[] => {
    if (takesText(field.type) || field.type === "json" || readTypedText(each, line).problem === undefined)
      return [line];
    // In `1,500` the comma may belong to the number.
    return line.split(line.includes(";") ? ";" : field.type === "number" ? /,\s/ : /,(?! ?\d{4}(?![-/.\d]))/);
  };
  return text
    .split(/\r\n?|\n/)
    .flatMap(split)
    .map((item) => item.trim())
    .filter(Boolean);
}

function readList(field: Field, text: string, readItem: ReadItem): TypedValue {
  const spelled = text.trimStart().startsWith("[") ? tryParseJson(text) : undefined;
  if (spelled !== undefined) return { value: spelled };
  if (field.type === "number" && ONE_OR_SEVERAL.test(text.trim()))
    return {
      problem: `"${truncate(text.trim(), 60)}" could be one number or several. Put ; between numbers, and no comma or space inside one.`,
    };
  const values: Json[] = [];
  for (const [index, item] of typedItems(field, text).entries()) {
    const read = readItem(itemField(field), item);
    if (read.problem !== undefined) return { problem: `Item ${index + 1}: ${read.problem}` };
    values.push(read.value);
  }
  return { value: values };
}

/** Reads what a person typed as a value of the field's type. `readItem` is for a caller that knows more, such as a column's order of dates. */
export function readTypedText(field: Field, text: string, readItem = readAsItsType): TypedValue {
  const result = field.list ? readList(field, text, readItem) : readItem(field, text);
  const problem = result.problem ?? valueProblem(field, result.value);
  return problem === undefined ? result : { problem };
}

/** For text that began in a file, where a point need not be the decimal mark. */
export function readTextOfFile(field: Field, text: string): TypedValue {
  return readTypedText(field, text, (item, typed) =>
    item.type === "number" ? readNumber(typed, null) : readAsItsType(item, typed),
  );
}

/** The reverse of `readTypedText`, for placeholders and for editing. */
export function printTypedText({ type, list }: Pick<Field, "type" | "list">, value: Json | undefined): string {
  if (value === undefined) return "";
  if (list && Array.isArray(value) && value.length > 0) {
    const lines = value.map((item) => printTypedText({ type }, item));
    if (lines.every((line) => /^[^\s[](.*\S)?$/.test(line))) return lines.join("\n");
  }
  return typeof value === "string" && type !== "json" ? value : stringifyJson(value);
}

/** A typed number or date as it is read, if that is spelled otherwise: `25` for `25.000`. */
export function spellingAsRead(
  { type }: Pick<Field, "type">,
  text: string,
  value: Json | undefined,
): string | undefined {
  if (Array.isArray(value) && (type === "number" || type === "date")) {
    const items = value.map((item) => (isDate(item) ? dateInWords(item) : stringifyJson(item)));
    return printTypedText({ type, list: true }, value) === text.trim() ? undefined : items.join("; ");
  }
  if (type === "date" && isDate(value))
    return [value, dateInWords(value)].includes(text.trim()) ? undefined : dateInWords(value);
  return isJsonNumber(value) && digitsOf(value) !== text.trim() ? digitsOf(value) : undefined;
}
