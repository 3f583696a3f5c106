import type { Json } from "../common/json.ts";
import { numberOfDigits } from "../common/long-number.ts";

export type TypedValue = { value: Json; problem?: undefined } | { problem: string };

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Its one mark may stand before decimals, or between thousands. */
const UNCLEAR = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^([+-]?)([1-9]\d{0,2}([,. '’])\d{3}(?:\3\d{3})*)(?:(?!\3)([.,])(\d+))?$/;
const PLAIN = /^([+-]?)(?=\.?\d)(\d*)(?:(\.|,(?=\d))(\d*))?(e[+-]?\d+)?$/i;

function inAscii(typed: string): string {
  return typed
    .trim()
    .replace(/[０-９．，－\u00a0\u2009\u202f]/g, (character) => character.normalize("NFKC"))
    .replace("−", "-");
}

const otherMark = (mark: string): DecimalMark | undefined => (mark === "." ? "," : mark === "," ? "." : undefined);

/** A number in JSON's spelling, and the decimal mark that its writer must have meant. */
function spell(text: string, isGrouped: boolean): { digits: string; mark?: DecimalMark } | undefined {
  const grouped = isGrouped ? GROUPED.exec(text) : null;
  if (grouped) {
    const [, sign, whole = "", groupMark = "", mark, fraction] = grouped;
    const digits = `${sign === "-" ? "-" : ""}${whole.replaceAll(groupMark, "")}${fraction ? `.${fraction}` : ""}`;
    return { digits, mark: (mark as DecimalMark | undefined) ?? otherMark(groupMark) };
  }
  const [matched, sign, whole = "", mark, fraction, exponent = ""] = PLAIN.exec(text) ?? [];
  if (matched === undefined) return undefined;
  const digits = `${sign === "-" ? "-" : ""}${whole.replace(/^0+/, "") || "0"}${fraction ? `.${fraction}` : ""}${exponent}`;
  return { digits, mark: fraction ? (mark as DecimalMark) : undefined };
}

/** Whether it is like `25.000`, which is twenty-five in one country and twenty-five thousand in the next. */
export function isUnclearNumber(typed: string): boolean {
  return UNCLEAR.test(inAscii(typed));
}

/** The decimal mark that a number leaves no doubt about: a comma for `12,5` and for `1.250.000`. */
export function decimalMarkOf(typed: string): DecimalMark | undefined {
  return isUnclearNumber(typed) ? undefined : spell(inAscii(typed), true)?.mark;
}

/** A spelling that is not unclear itself: `2.4` for `2.400`, and `2.1250` for `2.125`. */
function clearFraction(text: string): string {
  return text.endsWith("0") ? String(Number(text)) : `${text}0`;
}

/** `decimal` settles an unclear number. Without it a point is decimal and a comma is refused. With null, both are refused. */
export function readNumber(typed: string, decimal?: DecimalMark | null): TypedValue {
  const text = inAscii(typed);
  const mark = UNCLEAR.exec(text)?.[1];
  if (mark && (decimal === null || (decimal === undefined && mark === ","))) {
    const withPoint = text.replace(",", ".");
    const fraction = decimal === null ? clearFraction(withPoint) : withPoint;
    return { problem: `"${text}" could mean ${text.replace(mark, "")} or ${fraction}. Write one of those.` };
  }
  const spelled = spell(text, mark !== (decimal ?? "."));
  return spelled ? { value: numberOfDigits(spelled.digits) } : { problem: "Expected a number." };
}
