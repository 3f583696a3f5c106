import { type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { SlotworkError } from "./errors.ts";
import type { Json } from "./json.ts";
import { nestsTooDeep, TOO_DEEP } from "./json.ts";
import { quoteList, truncate } from "./names.ts";
import { findRepeatedKey, wrapLongNumbers } from "./scan-json.ts";

/** Parses JSON text, and loses nothing of it. A syntax error gives the line, the column and the cause. */
export function parseJson(source: string): Json {
  const text = source.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new SlotworkError("invalid", "The file is empty.");
  const value = parseJsonAtAnyDepth(text);
  if (nestsTooDeep(value)) throw new SlotworkError("invalid", TOO_DEEP);
  return value;
}

/** The same for a request, whose values are each checked for their own depth. */
export function parseJsonAtAnyDepth(text: string): Json {
  const wrapped = wrapLongNumbers(text);
  let value: Json;
  try {
    value = JSON.parse(wrapped);
  } catch {
    throw new SlotworkError("invalid", describeSyntaxError(text));
  }
  const problem = repeatedKeyProblem(text);
  if (problem) throw new SlotworkError("invalid", problem);
  return value;
}

export function tryParseJson(text: string): Json | undefined {
  try {
    return JSON.parse(wrapLongNumbers(text));
  } catch {
    return undefined;
  }
}

/** Parsers disagree on which of a repeated key's values holds. Takes valid JSON. */
export function repeatedKeyProblem(json: string): string | undefined {
  const key = findRepeatedKey(json);
  return key === undefined ? undefined : `The key ${quoteList([truncate(key, 100)])} is in one object twice. Keep one.`;
}

// The engine's own message differs between Node versions and often has no position.
function describeSyntaxError(text: string): string {
  const errors: ParseError[] = [];
  try {
    parseTree(text, errors, { disallowComments: true });
  } catch {
    return TOO_DEEP;
  }
  const [first] = errors;
  if (!first) return "This is not valid JSON.";
  const lines = text.slice(0, first.offset).split("\n");
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const opened = /^\s*[[{]/.test(text);
  if (
    opened &&
    first.offset + first.length >= text.trimEnd().length &&
    !/[}\]]$/.test(text.slice(first.offset).trim())
  ) {
    return `The JSON ends too early, at ${place}. It may have been cut off.`;
  }
  const cause = printParseErrorCode(first.error)
    .replace(/(?<!^)[A-Z]/g, " $&")
    .toLowerCase();
  return `This is not valid JSON at ${place}: ${cause}.`;
}
