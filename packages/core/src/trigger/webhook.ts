// How a vendor's event becomes a run's inputs, or is passed over.

import * as z from "zod";
import type { Issue } from "../common/errors.ts";
import { invalidInput } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, own } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { closedObject, didYouMean } from "../common/parse-with.ts";
import { EVERY_ITEM, pointerKeys, pointerOf } from "../common/pointer.ts";
import { operandProblem } from "../condition/check-condition.ts";
import type { Decision } from "../condition/compare.ts";
import type { ArgumentCondition } from "../condition/condition.ts";
import { argumentConditionSchema } from "../condition/condition.ts";
import { comparisonsIn, decideOnArguments, hasEmptyGroup } from "../condition/on-arguments.ts";
import type { Field } from "../parameter/metadata.ts";
import { findField } from "../parameter/metadata.ts";
import { readTypedText } from "../parameter/typed-text.ts";

export const SIGNATURE_SCHEMES = ["github", "stripe", "slack", "standard"] as const;
export type SignatureScheme = (typeof SIGNATURE_SCHEMES)[number];

/** In a condition, `header:x-github-event` is that header of the request. */
export const HEADER_PREFIX = "header:";

const pointerSchema = z
  .string()
  .max(1000)
  .regex(
    /^(\/([^~/]|~[01])*)*(?<!\s)$/,
    'Give a JSON Pointer, such as /issue/title, with no space at its end, or "" for the whole body.',
  );

/** Left out of a change, each stays as it is. Null removes it. */
export const eventShape = {
  map: z.record(z.string(), pointerSchema).nullish(),
  when: argumentConditionSchema.nullish(),
  verify: closedObject({
    scheme: z.enum(SIGNATURE_SCHEMES),
    /** Left out, the stored one stays. */
    secret: z.string().trim().min(1, "Give the signing secret.").max(1000).optional(),
  }).nullish(),
};

export interface EventSettings {
  map?: Record<string, string>;
  when?: ArgumentCondition;
  verify?: { scheme: SignatureScheme };
}

/** What stands at a pointer: a list, if it passes `*` in one. */
function pick(value: Json | undefined, [key, ...below]: readonly string[]): Json | undefined {
  if (key === undefined) return value;
  if (!Array.isArray(value)) return pick(isObject(value) ? own(value, key) : undefined, below);
  if (key === EVERY_ITEM) return value.flatMap((item) => [pick(item, below)].filter((found) => found !== undefined));
  return pick(/^(0|[1-9]\d*)$/.test(key) ? value[Number(key)] : undefined, below);
}

export const fieldOfEvent = (body: Json, pointer: string): Json | undefined => pick(body, pointerKeys(pointer));

/** A field that the event lacks is empty, and has no order: vendors send many kinds of event to one address. */
export function isWanted(when: ArgumentCondition, body: Json, header: (name: string) => string | null): Decision {
  return decideOnArguments(when, (argument, is) => {
    const pointer = argument.startsWith("/") || argument === "" ? argument : pointerOf([argument]);
    const value = argument.startsWith(HEADER_PREFIX)
      ? header(argument.slice(HEADER_PREFIX.length))
      : fieldOfEvent(body, pointer);
    if (pointerKeys(pointer).includes(EVERY_ITEM) && Array.isArray(value) && value.length > 0) return value;
    return (value ?? null) === null && /^[<>]/.test(is) ? [] : [value];
  });
}

/** A sender cannot be asked to change its types, so a number may fill a text, and a form's text a number. */
function asValueOf(field: Field | undefined, value: Json): Json {
  if (!field || field.type === "json") return value;
  if (field.list && Array.isArray(value)) return value.map((item) => asValueOf({ ...field, list: false }, item));
  if (field.list) return [asValueOf({ ...field, list: false }, value)];
  if (field.type === "text") return typeof value === "string" ? value : stringifyJson(value);
  if (isObject(value) || Array.isArray(value)) return value;
  const read = readTypedText(field, typeof value === "string" ? value : stringifyJson(value));
  // What cannot be read is left for the gate to refuse.
  return read.problem === undefined ? read.value : value;
}

/** A field that is missing or null gives no value, and neither does empty text for what is not text. */
export function inputsOfEvent(map: Record<string, string>, body: Json, fields: readonly Field[]): JsonObject {
  return Object.fromEntries(
    Object.entries(map).flatMap(([name, pointer]) => {
      const [field, value] = [findField(fields, name.normalize("NFC")), fieldOfEvent(body, pointer) ?? null];
      return value === null || (value === "" && field?.type !== "text") ? [] : [[name, asValueOf(field, value)]];
    }),
  );
}

/** Why a map cannot fill these parameters. */
export function mapIssues(map: Record<string, string>, fields: readonly Field[], fixed: JsonObject = {}): Issue[] {
  const filled = new Set(Object.keys(fixed).map((name) => findField(fields, name.normalize("NFC"))));
  return Object.keys(map).flatMap((name) => {
    const field = findField(fields, name.normalize("NFC"));
    const message = !field
      ? `The graph does not take "${name}" here.${didYouMean(
          name,
          fields.map((other) => other.name),
        )}`
      : filled.has(field) && `"${field.title}" has a value already. Fix it or map it, not both.`;
    filled.add(field);
    return message ? [{ path: ["map", name], message }] : [];
  });
}

/** A field that no event has would make the webhook pass over every event, without a word. */
function subjectProblem(argument: string): string | undefined {
  if (/^(header:)?[\w-]+$/.test(argument) || pointerSchema.safeParse(argument).success) return undefined;
  return `"${argument}" is not a field. Write a JSON Pointer, such as ${pointerOf(argument.trim().replace(/^\//, "").split(/[./]/))}`;
}

export function requireDecidable(when: ArgumentCondition): void {
  const problems = comparisonsIn(when).map(
    ({ argument, is, to }) => subjectProblem(argument) ?? operandProblem(is, to, "unknown"),
  );
  const message = hasEmptyGroup(when) ? "Add a comparison." : problems.find(Boolean);
  if (message) throw invalidInput([{ path: ["when"], message }]);
}
