// What JSON.parse loses without a word: the last digits of a long number, and the first value of a repeated key.
// These functions read text that need not be valid, in linear time, and leave its faults for the parser to report.

import { isNumber } from "lossless-json";
import { SlotworkError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { isLongNumber, numberOfDigits } from "./long-number.ts";

/** A number of fewer than 16 characters, with an exponent of at most two digits, is never long. */
const MAYBE_LONG = /(?:^|[\s:,[])-?(?:\d[\d.]{15}|[\d.]{1,15}[eE][+-]?\d{3})/;
const NUMBER = /[\d.eE+-]+/y;
const COLON = /\s*:/y;

/** `value` is a string, or the first character of a literal. Commas and space are passed over. */
type Token = "open" | "close" | "key" | "number" | "value";

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

function scan(text: string, visit: (token: Token, start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const character = text[start] as string;
    if (character === '"') {
      end = endOfString(text, start);
      COLON.lastIndex = end;
      visit(COLON.test(text) ? "key" : "value", start, end);
    } else if (character === "{" || character === "[") visit("open", start, end);
    else if (character === "}" || character === "]") visit("close", start, end);
    else if (character === "t" || character === "f" || character === "n") visit("value", start, end);
    else if (character === "-" || (character >= "0" && character <= "9")) {
      NUMBER.lastIndex = start;
      NUMBER.test(text);
      end = NUMBER.lastIndex;
      visit("number", start, end);
    }
  }
}

/**
 * Rewrites JSON text so that JSON.parse gives a `LongNumber` where it would round. With `belowKeys`, only in the values
 * of those keys: the rest of a protocol's message is an SDK's to read, and that expects plain numbers.
 */
export function wrapLongNumbers(text: string, belowKeys?: readonly string[]): string {
  if (!MAYBE_LONG.test(text)) return text;
  const pieces: string[] = [];
  let [copied, depth] = [0, 0];
  let depthOfKey = belowKeys ? undefined : Number.NEGATIVE_INFINITY;
  scan(text, (token, start, end) => {
    if (token === "key") {
      if (depthOfKey === undefined && belowKeys?.includes(text.slice(start + 1, end - 1))) depthOfKey = depth;
      return;
    }
    depth += token === "open" ? 1 : token === "close" ? -1 : 0;
    const digits = token === "number" && depthOfKey !== undefined && end - start > 4 ? text.slice(start, end) : "";
    if (depth === depthOfKey) depthOfKey = undefined;
    const number = MAYBE_LONG.test(digits) && isNumber(digits) && numberOfDigits(digits);
    if (!isLongNumber(number)) return;
    if (pieces.push(text.slice(copied, start) + JSON.stringify(number)) > LIMITS.longNumbers)
      throw new SlotworkError(
        "too_large",
        `JSON may hold at most ${LIMITS.longNumbers.toLocaleString("en")} numbers of more than 15 digits.`,
      );
    copied = end;
  });
  return pieces.join("") + text.slice(copied);
}

/** Parsing takes time by the number of values more than by their bytes. This throws as soon as there are too many. */
export function refuseMoreValues(text: string, most: number): void {
  let count = 0;
  if (text.length > most)
    scan(text, (token) => {
      if (token !== "close" && ++count > most)
        throw new SlotworkError(
          "too_large",
          `This JSON may hold at most ${most.toLocaleString("en")} keys and values.`,
        );
    });
}

/** The first key that one object has twice. Takes valid JSON. */
export function findRepeatedKey(json: string): string | undefined {
  const open: (Set<string> | undefined)[] = [];
  let repeated: string | undefined;
  scan(json, (token, start, end) => {
    if (token === "open") open.push(undefined);
    else if (token === "close") open.pop();
    else if (token === "key") {
      const spelled = json.slice(start + 1, end - 1);
      const key: string = spelled.includes("\\") ? JSON.parse(`"${spelled}"`) : spelled;
      const keys = open.pop() ?? new Set();
      if (keys.has(key)) repeated ??= key;
      open.push(keys.add(key));
    }
  });
  return repeated;
}
