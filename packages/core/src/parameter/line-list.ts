import type { Json } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { tryParseJson } from "../common/parse-json.ts";

const isPlain = (text: string): boolean => text !== "" && text === text.trim() && !/[\r\n]/.test(text);

const printLine = (value: Json): string => (typeof value === "string" && isPlain(value) ? value : stringifyJson(value));

/** One value on each line. Text that a plain line cannot hold is in quotes, as JSON writes it. */
export function printLines(values: readonly Json[]): string {
  return values.map(printLine).join("\n");
}

/** Reads an edit of `printLines(before)`. A line that is unchanged keeps its value, since `5` may be text or a number. */
export function readLines<Value extends Json>(
  text: string,
  before: readonly Value[],
  read: (line: string) => Value,
): (Value | string)[] {
  const unchanged = new Map<string, Value[]>();
  for (const value of before) {
    const line = printLine(value);
    if (!unchanged.has(line)) unchanged.set(line, []);
    unchanged.get(line)?.push(value);
  }
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => {
      const kept = unchanged.get(line)?.shift();
      if (kept !== undefined) return kept;
      const quoted = tryParseJson(line);
      return typeof quoted === "string" && !isPlain(quoted) ? quoted : read(line);
    });
}
