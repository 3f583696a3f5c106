import type { Json } from "../common/json.ts";

export type TypedValue = { value: Json; problem?: undefined } | { problem: string };

/** Digits in groups of three, where a decimal part or a second group leaves no doubt about the marks. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

function withoutGrouping(text: string): string {
  const [, whole, mark = "", fraction] = GROUPED.exec(text) ?? [];
  if (!whole || (!fraction && ",.".includes(mark) && whole.split(mark).length === 2)) return text;
  return `${whole.replaceAll(mark, "")}.${fraction ?? ""}`;
}

export function readNumber(typed: string): TypedValue {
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
