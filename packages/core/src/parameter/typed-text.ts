import { messageOf } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { parseJson } from "../common/parse-json.ts";
import type { Field } from "./metadata.ts";
import { valueProblem } from "./values.ts";

const YES = /^(true|yes|y|1)$/i;
const NO = /^(false|no|n|0)$/i;

export type TypedValue = { value: Json; problem?: undefined } | { problem: string };

/** Digits in groups of three, where a decimal part or a second group leaves no doubt about the marks. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

function withoutGrouping(text: string): string {
  const [, whole, mark = "", fraction] = GROUPED.exec(text) ?? [];
  if (!whole || (!fraction && ",.".includes(mark) && whole.split(mark).length === 2)) return text;
  return `${whole.replaceAll(mark, "")}.${fraction ?? ""}`;
}

function readNumber(typed: string): TypedValue {
  const text = withoutGrouping(
    typed.replace(/[０-９．，－\u00a0\u202f]/g, (character) => character.normalize("NFKC")).replace("−", "-"),
  );
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    return {
      problem: `"${text}" could mean ${text.replace(",", "")} or ${text.replace(",", ".")}. Write one of those.`,
    };
  }
  const plain = text.replace(/^([+-]?\d+),(\d+)$/, "$1.$2");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)
    ? { value: Number(plain) }
    : { problem: "Expected a number." };
}

function read(field: Field, text: string): TypedValue {
  const trimmed = text.trim();
  switch (field.type) {
    case "number":
      return readNumber(trimmed);
    case "boolean":
      return YES.test(trimmed) || NO.test(trimmed)
        ? { value: YES.test(trimmed) }
        : { problem: "Expected true or false." };
    case "choice": {
      const alike = field.choices?.filter((choice) => sameWords(choice, text)) ?? [];
      return { value: alike.length === 1 ? (alike[0] ?? text) : text };
    }
    case "json":
      try {
        return { value: parseJson(trimmed || "?") };
      } catch (error) {
        return { problem: messageOf(error) };
      }
    default:
      return { value: text };
  }
}

/** Equal apart from letter case, surrounding space and Unicode composition. */
export function sameWords(one: string, other: string): boolean {
  const fold = (text: string): string => text.trim().toLowerCase().normalize("NFC");
  return fold(one) === fold(other);
}

/** Reads what a person typed as a value of the field's type. */
export function readTypedText(field: Field, text: string): TypedValue {
  const result = read(field, text);
  const problem = result.problem ?? valueProblem(field, result.value);
  return problem === undefined ? result : { problem };
}

/** The reverse of `readTypedText`, for placeholders and for editing. */
export function printTypedText(field: Pick<Field, "type">, value: Json | undefined): string {
  if (value === undefined) return "";
  return typeof value === "string" && field.type !== "json" ? value : JSON.stringify(value);
}
