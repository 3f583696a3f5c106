import { firstCodeBlock } from "../common/code-block.ts";
import { formatIssue } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { nestsTooDeep, TOO_DEEP } from "../common/json.ts";
import { tryParseJson } from "../common/parse-json.ts";
import type { StepOutput } from "../graph/step.ts";
import { normalizeSchema } from "../schema/normalize.ts";
import { schemaIssues } from "../schema/validate.ts";
import type { Schema } from "../schema/walk.ts";

/** A reply read as what was asked for, or why it cannot be. */
export type Reading<T> = { value: T; problem?: undefined } | { problem: string };

/** Runs replay through this, so what it accepts must stay as it is. `findJson` does the looser reading, once. */
export function readJsonReply(text: string, schema?: Schema): Reading<Json> {
  const trimmed = text.trim();
  const fenced =
    trimmed.startsWith("```") && trimmed.endsWith("```") ? trimmed.slice(3, -3).replace(/^json/i, "") : trimmed;
  const value = tryParseJson(fenced);
  if (value === undefined) return { problem: "It is not valid JSON, or not just one value." };
  if (nestsTooDeep(value)) return { problem: TOO_DEEP };
  const issues = schema ? schemaIssues(schema, value) : [];
  return issues.length > 0
    ? { problem: `It does not fit the schema. ${issues.map(formatIssue).join(" ")}` }
    : { value };
}

/** Where the one JSON value is in a reply that has words or a fence around it. With two candidates, nowhere. */
export function findJson(text: string): [start: number, end: number] | undefined {
  if (readJsonReply(text).problem === undefined) return undefined;
  const ifJson = (start: number, end: number): [number, number] | undefined =>
    start >= 0 && tryParseJson(text.slice(start, end)) !== undefined ? [start, end] : undefined;
  const block = firstCodeBlock(text);
  if (block && firstCodeBlock(text.slice(block.after))) return undefined;
  // Without a fence of its own, it must start a line, or follow a colon or an inline fence.
  const lead = /(^|:|```(json)?)[ \t]{0,8}(?=[[{])/im.exec(text);
  const start = lead ? lead.index + lead[0].length : -1;
  const isFirst = !/[[{]/.test(text.slice(0, start));
  const end = text.lastIndexOf(text[start] === "{" ? "}" : "]") + 1;
  return (block && ifJson(block.start, block.end)) ?? (isFirst ? ifJson(start, end) : undefined);
}

type JsonOutput = Extract<StepOutput, { type: "json" }>;

/** Why a model's reply is not the JSON that a step asks for, or null if it is. */
export function jsonReplyProblem(text: string, { schema }: JsonOutput): string | null {
  return readJsonReply(text, schema && normalizeSchema(schema).schema).problem ?? null;
}
