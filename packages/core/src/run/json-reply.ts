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

/** Models often wrap JSON in a code fence. */
export function readJsonReply(text: string, schema?: Schema): Reading<Json> {
  const trimmed = text.trim();
  const fenced =
    trimmed.startsWith("```") && trimmed.endsWith("```") ? trimmed.slice(3, -3).replace(/^json/i, "") : trimmed;
  const value = tryParseJson(fenced);
  if (value === undefined) return { problem: "It is not valid JSON." };
  if (nestsTooDeep(value)) return { problem: TOO_DEEP };
  const issues = schema ? schemaIssues(schema, value) : [];
  return issues.length > 0
    ? { problem: `It does not fit the schema. ${issues.map(formatIssue).join(" ")}` }
    : { value };
}

type JsonOutput = Extract<StepOutput, { type: "json" }>;

/** Why a model's reply is not the JSON that a step asks for, or null if it is. */
export function jsonReplyProblem(text: string, { schema }: JsonOutput): string | null {
  return readJsonReply(text, schema && normalizeSchema(schema).schema).problem ?? null;
}
